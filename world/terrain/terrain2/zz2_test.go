package terrain2_test
import ("testing";"fmt";"image";"image/color";"image/png";"os";"math";"strings";"voxelcade/world";"voxelcade/world/terrain/internal/terraintest")
func TestZW(t *testing.T){ r:=terraintest.NewReader(2,1); n:=map[string]int{}; img:=image.NewRGBA(image.Rect(0,0,1500,1000)); k:=0
 for _,p := range r.Places(-5000,11000,5000) { if p.Name==""||p.Kind=="wonder" {continue}; n[p.Name]++; if n[p.Name]>1 {continue}; fmt.Println(p)
  for v:=0;v<2;v++ { a:=0.6+float64(v)*2.2; sc:=0.17; if p.Name=="galleon" {sc=0.24}
  d:=[3]float64{math.Cos(a)*0.9,-0.436,math.Sin(a)*0.9}; rt:=[3]float64{-math.Sin(a),0,math.Cos(a)}; up:=[3]float64{math.Cos(a)*0.436,0.9,math.Sin(a)*0.436}
  for py:=0;py<333;py+=2 { for px:=0;px<375;px+=2 { var last world.Pos
   for s:=-45.0;s<50;s+=0.25 { var q [3]int64; for i:=range q { q[i]=int64(math.Floor(d[i]*s+rt[i]*float64(px-187)*sc+up[i]*float64(200-py)*sc)) }
    at:=p.At.Add(world.Pos{X:q[0],Y:q[1],Z:q[2]}); if at==last {continue}; b:=r.At(at)
    if b.Solid { c:=[3]float64{70,90,100}; for nm,cc:=range map[string][3]float64{"planks":{200,150,90},"log":{120,80,50},"lamp":{255,255,80},"sail":{240,235,210},"red clay":{200,60,40},"marble":{230,230,230},"bronze":{220,160,60},"quartz":{240,170,200},"bone":{230,220,190},"pearl":{255,255,255},"chest":{0,255,0}} { if strings.Contains(b.Name,nm) {c=cc} }
     f:=0.6; if at.Y!=last.Y {f=1} else if at.X!=last.X {f=0.78}
     for j:=0;j<4;j++ {img.Set(k%4*375+px+j&1,k/4*333+py+j>>1,color.RGBA{uint8(c[0]*f),uint8(c[1]*f),uint8(c[2]*f),255})}; break }
    last=at } } }
  k++ } }
 f,_:=os.Create("/tmp/features/w.png"); png.Encode(f,img); f.Close() }
