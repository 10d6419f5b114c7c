// Tanks and installations. What turns is modelled nose up.

#macro TankSide()
  #for (Z, -32, 32, 4)
    Block(<21, 3 - pow(abs(Z)/33, 6)*3, Z>, 6.5, 1.7, .4, .6, Gun*.7)
  #end
  Panels(<15,8,10>, <26,6,9>, <26,6,-23>, <15,8,-25>, 1, 2, Bone*1.2)
  Quad(<15,8,27>, <26,6,23>, <26,6,9.6>, <15,8,10.6>, 1.1, Red*1.25)
  Vent(<7.5,10.8,-22>, 4, 4.5, Hot*.6)
  sphere { <11,7,29>, 1.8 Glow(Hot) }
#end

#macro TankHull()
  Mirror(union { TankSide() })
  Block(<0,9,-2>, 16, 28, 4, 2, Bone*.9)
  Quad(<-14,10,19>, <14,10,19>, <10,5,33>, <-10,5,33>, 1, Bone*1.2)
  TurretRing(y*11, 12.5)
#end

#macro TankTurret()
  Barrel(<0,4,8>, 34, 2.7)
  Mirror(Block(<14,4,-4>, 3.5, 8, 1.5, 1.2, Gun*1.4))
  Plate(array[6] { <-7,6,15>, <7,6,15>, <14,6,0>, <10,6,-16>, <-10,6,-16>, <-14,6,0> }, 4, Red*1.4)
  Quad(<-2.4,9.2,11>, <2.4,9.2,11>, <2.4,9.2,-12>, <-2.4,9.2,-12>, .4, White)
  cylinder { <0,0,-5>, <0,11,-5>, 3.6 Paint(Gun) }
  torus { 3.8, .8 translate <0,11,-5> Metal(Steel) }
  Lamp(<0,10.4,7>, 3.5, 1, Hot)
#end

#macro FuelTank()
  cylinder { 0, y*12, 16 Paint(Bone*.6) }
  cone { y*12, 15, y*18, 3 Paint(Bone*1.1) }
  torus { 15.3, 1.8 translate y*12 Paint(Red*1.3) }
  torus { 3.5, 1.2 translate y*18 Metal(Steel) }
  sphere { y*18, 2.2 Glow(Hot) }
  #for (Angle, 0, 315, 45)
    cylinder { <3,18,0>, <15,12,0>, .45 rotate y*Angle Paint(Gun) }
  #end
#end

#macro Depot()
  Block(y, 40, 24, 5, 1.5, Gun*1.3)
  Pipe(<-34,5,-19>, <34,5,-19>, 1.6, Brass)
  box { <-12,0,18>, <12,2.4,22> texture { Hazard } }
  Mirror(union { FuelTank() translate <19,0,1> })
#end

// Stage runs from 0 (shutters closed) to 3 (core bare).
#macro Bunker(Stage)
  Block(y*2, 42, 38, 13, 5, Gun*1.4)
  Block(<0,8,2>, 32, 27, 9, 3, Bone*.8)
  box { <-17,0,-36>, <17,6.2,-28> texture { Hazard } }
  Core(<0,11,2>, 11.5, Hot)
  Mirror(union {
    Vent(<36,6,0>, 1.6, 9, Hot*.5)
    #for (Z, -18, 22, 40)
      Pipe(<0,12,Z>, <34,12,Z>, 1.3, Steel)
    #end
    // The shutter slides out and tips up, so that it stays over the roof.
    union {
      Quad(<-20,0,19>, <0,-2,14>, <0,-2,-14>, <-20,0,-19>, 2, Red*1.25)
      Quad(<-18,1.7,15>, <-14,1.3,14>, <-14,1.3,-14>, <-18,1.7,-15>, .4, White*.9)
      rotate -z*Stage*12 translate <20.4 + Stage*5.5, 21, 2>
    }
  })
#end

#macro Dish()
  difference {
    sphere { y*34, 35 }
    sphere { y*34, 33.6 }
    plane { -y, -12 }
    pigment { rgb White*.8 }
    finish { ambient 0 diffuse .7 emission .12 specular .4 }
  }
  torus { 26.4, 1.5 translate y*12 Paint(Red*1.3) }
  torus { 15, .4 translate y*4 Paint(Gun) }
  #for (Angle, 0, 240, 120)
    cylinder { <0,12,-25>, y*25, .8 rotate y*Angle Metal(Steel*.5) }
  #end
  sphere { y*25, 2.8 Glow(Hot) }
#end

// Frame runs from 0 to 7 through one clockwise turn.
#macro Radar(Frame)
  Block(y, 31, 31, 13, 3, Gun*1.4)
  #for (Angle, 45, 315, 90)
    object { Block(<0,4,32>, 6, 8, 2, 1.5, Red*1.2) rotate y*Angle }
  #end
  TurretRing(y*5, 19)
  union {
    Block(<0,12,-14>, 8, 10, 3, 2, Bone)
    union { Dish() scale <1.12,1,.85> rotate x*38 translate <0,22,-3> }
    rotate y*Frame*45
  }
#end
