// Pick-ups, debris and the rail beside the field.

// The case of a pick-up; pickups.py letters it.
#macro Capsule(Tint)
  Block(<0,0,0>, 29, 22, 10, 3, White*.7)
  Block(y*3, 21, 18.5, 7, 1, Dark)
  superellipsoid {
    <.45,.7> scale <19.5,6,17> translate y*2
    pigment { rgb Tint*.4 }
    finish { ambient 0 diffuse .6 emission .45 specular 1.2 roughness .012 }
  }
  Mirror(Lamp(<24.5,3.4,0>, 1.7, 8, Tint))
#end

#macro MedalFace()
  torus { 14.2, 1.7 translate y*1.2 }
  mesh {
    #for (Angle, 0, 288, 72)
      #local Point = vrotate(<0,1.5,12>, y*Angle);
      triangle { y*5, Point, vrotate(<0,1.5,5>, y*(Angle + 36)) }
      triangle { y*5, Point, vrotate(<0,1.5,5>, y*(Angle - 36)) }
    #end
  }
#end

// Frame runs from 0 to 7 through half a turn, which loops because both faces are alike.
#macro Medal(Frame)
  #local Shine = finish { ambient 0 diffuse .7 emission .22 specular 1.2 roughness .04 }
  union {
    cylinder { -y*1.5, y*1.5, 15 pigment { rgb <.48,.17,.01> } finish { Shine } }
    union { MedalFace() }
    union { MedalFace() rotate z*180 }
    pigment { rgb <1,.62,.08> } finish { Shine }
    rotate z*Frame*22.5
  }
#end

// One of eight bent shards.
#macro Debris(Frame)
  #local Tints = array[4] { Gun*2, Red, Bone, Steel*.6 };
  #declare Random = seed(Frame*31 + 5);
  #local Corners = array[4];
  #for (I, 0, 3)
    #local Corners[I] = vrotate(<0, Between(-2, 2), (mod(I, 2) ? Between(2.5, 5) : Between(6, 9))>,
                                y*(I*90 + Between(-25, 25)));
  #end
  union {
    Plate(Corners, .8, Tints[mod(Frame, 4)])
    #if (mod(Frame, 3) = 0)
      Pipe(<-2,2,-5>, <3,2,4>, .9, Brass)
    #end
    sphere { Corners[1], 1.1 Glow(Hot) }
    rotate y*Frame*67 scale 1.15
  }
#end

// One 300-pixel tile.
#macro RailTile()
  #local Armour = Gun*<.42,.62,.85>;
  Greebles(<-14,0,90>, <14,0,90>, <14,0,-90>, <-14,0,-90>, 90)
  box { <-15,-9,-150>, <15,-6,150> Paint(Dark) }
  Panels(<4,10,150>, <14,8,150>, <14,8,-150>, <4,10,-150>, 1, 4, Armour*1.3)
  Quad(<-14,7,150>, <3,10,150>, <3,10,50>, <-14,7,70>, 1.5, Armour)
  Quad(<-14,7,-70>, <3,10,-50>, <3,10,-150>, <-14,7,-150>, 1.5, Armour)
  Lamp(<9,11,0>, .7, 36, Cyan*.6)
  Vent(<-5,10,110>, 2.5, 12, Cyan*.5)
  Vent(<-5,10,-110>, 2.5, 12, Dark)
  Pipe(<-4,6,-70>, <-4,6,70>, 2.4, Steel*.6)
#end
