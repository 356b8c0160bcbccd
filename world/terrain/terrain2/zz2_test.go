package terrain2_test
import ("testing";"fmt")
func TestZW(t *testing.T){ n:=map[string]int{}; for _,p := range zg(1).Places(-5000,11000,5000) { if p.Name!="" {n[p.Name]++; if n[p.Name]<3 {fmt.Println(p)}}} }
