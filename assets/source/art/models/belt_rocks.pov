// The Belt's loose rocks. Each looks the same after half a turn, so its frames need cover no more.

#macro Anywhere() vnormalize(<Between(-1, 1), Between(-1, 1), Between(-1, 1)>) #end

// A unit ball, chipped flat in places and cratered, with the same features on both sides of z.
#macro Lump(Rings, Craters)
  #local Chips = array[9];
  #for (I, 0, 8)
    #local Chips[I] = Anywhere()/Between(.72, .9);
  #end
  #local Pits = array[Craters];
  #local Sizes = array[Craters];
  #for (I, 0, Craters-1)
    #local Pits[I] = Anywhere();
    #local Sizes[I] = Between(.2, .42);
  #end
  #local Points = array[Rings+1][Rings+1];
  #for (I, 0, Rings)
    #for (J, 0, Rings)
      #local Way = vrotate(vrotate(z, y*180*I/Rings), z*180*J/Rings);
      #local Twin = Way*<-1,-1,1>;
      #local Reach = 1;
      #for (K, 0, 8)
        #local Reach = min(Reach, 1/max(.1, vdot(Way, Chips[K]), vdot(Twin, Chips[K])));
      #end
      #for (K, 0, Craters-1)
        #local Out = min(vlength(Way - Pits[K]), vlength(Twin - Pits[K]))/Sizes[K];
        #local Reach = Reach + Sizes[K]*(.12*max(0, 1 - 3*abs(Out - 1)) - .34*max(0, 1 - Out*Out));
      #end
      #local Grain = vturbulence(2, .6, 4, Way*3) + vturbulence(2, .6, 4, Twin*3);
      #local Points[I][J] = Way*(Reach + .045*Grain.x);
    #end
  #end
  mesh {
    #for (I, 0, Rings-1)
      #for (J, 0, Rings-1)
        triangle { Points[I][J], Points[I+1][J], Points[I+1][J+1] }
        triangle { Points[I][J], Points[I+1][J+1], Points[I][J+1] }
      #end
    #end
  }
#end

// Stone, threaded with seams of the glowing ore that the Meridian mines.
#macro Seamed(Tint, Seam)
  texture {
    pigment { granite scale 1.6 color_map { [0 rgb Tint*1.15] [.5 rgb Tint*.8] [1 rgb Tint*.4] } }
    normal { granite .22 scale 1.1 }
    finish { ambient 0 diffuse .85 specular .08 roughness .1 }
  }
  texture {
    pigment {
      crackle scale 1.25 warp { turbulence .22 }
      color_map { [.012 rgb Seam] [.035 rgbt <Seam.x*.2,Seam.y*.2,Seam.z*.2,1>] }
    }
    finish { ambient 0 diffuse 0 emission 1 }
  }
#end

#macro Tumbling(Half, Size, Turned, Lean, Tint, Seam)
  union {
    #for (Side, 0, 1)
      object { Half Seamed(Tint, Seam) rotate z*180*Side }
    #end
    scale Size rotate z*180*Turned rotate Lean
  }
#end

#declare Stone = <.33,.24,.17>;
#declare Ore = <1.2,.5,.04>;

#macro Boulder(Frame)
  #ifndef (Shape) #declare Shape = Lump(40, 8) #end
  Tumbling(Shape, <76,64,70>, Frame/16, <-22,30,0>, Stone, Ore)
#end

#macro Rock(Frame)
  #ifndef (Shape) #declare Random = seed(21); #declare Shape = Lump(26, 5) #end
  Tumbling(Shape, <48,38,42>, Frame/14, <25,-60,0>, Stone*1.1, Ore)
#end

#macro Pebble(Frame)
  #ifndef (Shape) #declare Random = seed(4); #declare Shape = Lump(14, 2) #end
  Tumbling(Shape, <29,21,24>, Frame/10, <-40,140,0>, Stone*1.25, Ore)
#end

#macro CometHead()
  #declare Shape = Lump(18, 3)
  Tumbling(Shape, <28,26,34>, .2, <15,10,0>, <.6,.85,.72>, <.4,1.4,.8>)
#end
