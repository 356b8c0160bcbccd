package terrain2_test
import ("testing";"fmt")
func TestZW(t *testing.T){ for _,c := range [][4]int64{{1,150,7217,1},{7,-1333,-84,1},{2,-7275,1300,1},{5,-3963,-6235,-1}} { g:=zg(c[0]); for i:=int64(-6);i<14;i++ { x:=c[1]+i*c[3]; fmt.Print(g.Ground(x,c[2]),"/",g.WaterLevel(x,c[2])," ")}; fmt.Println(g.Biome(c[1],c[2])) } }
