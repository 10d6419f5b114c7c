// Small and medium aircraft. What turns is nose up; the bomber and the courier are nose down.

#macro Drone()
  Mirror(union {
    Quad(<5,0,-18>, <30,-2,-8>, <30,-2,6>, <5,0,4>, 1, Gun*1.3)
    Quad(<10,4,-21>, <25,2,-14>, <25,2,-1>, <10,4,-4>, 1.3, Red*1.2)
    Quad(<25,4,-24>, <34,1,-8>, <28,1,32>, <23,4,4>, 1.8, Bone*1.2)
    Barrel(<14,0,-2>, 20, 1.3)
    Engine(<5.5,2,-17>, -11, 4.2, Hot)
  })
  Hull(array[4] { <2,5,27>, <8,9,10>, <10,10,-6>, <6,8,-20> }, Red*1.2, Red*1.2)
  Core(<0,11,-2>, 4.4, Hot)
#end

#macro Dart()
  Mirror(union {
    Quad(<3,1,4>, <17,0,-18>, <19,0,-31>, <3,1,-19>, 1.2, Red*1.4)
    Quad(<15,2,-6>, <19,1,-17>, <20,1,-32>, <15.5,2,-24>, .9, White*.9)
    Quad(<2,2,21>, <9,1,11>, <9,1,7>, <2,2,10>, .6, Red*1.4)
    Lamp(<7,5,-9>, 1, 4, Hot)
  })
  Hull(array[3] { <.6,4,33>, <2.6,6,24>, <4.4,7,14> }, Steel*1.5, Steel*1.5)
  Hull(array[4] { <4.6,7,14>, <6.4,9,-2>, <6.8,9,-14>, <5.4,8,-23> }, Red*1.4, White*.85)
  sphere { 0, 1 scale <2.4,2,6> translate <0,8.4,5> Glow(Hot*1.2) }
  Engine(<0,2,-21>, -10, 5.2, Hot)
#end

#macro HornetSide()
  // Stub wing with a rocket pod and a missile
  Quad(<7,4,9>, <28,2,4>, <28,2,-6>, <7,4,-7>, 1, Bone*1.2)
  Pod(<19.5,5,3>, <4.6,4,11>, Red*1.55)
  Lamp(<19,8,13>, 2.4, 1, Hot)
  Warhead(<27.5,3,-9>, 24, 2, Red*1.3)
  // Turbine and tailplane
  Pod(<8.5,13,-5>, <4.6,4,11>, Bone*1.3)
  Engine(<9,12,-14>, -8, 3.5, Hot)
  Quad(<1,7,-43>, <14,6,-47>, <14,6,-54>, <1,7,-52>, .8, Bone*1.2)
  Quad(<12,9,-43>, <15,8,-45>, <15,8,-57>, <12,9,-55>, .6, Red*1.3)
#end

// The rotor mast is at the origin.
#macro Hornet()
  Mirror(union { HornetSide() })
  Barrel(<0,2,26>, 11, 1.5)
  Hull(array[6] { <4,8,32>, <9.5,11,24>, <12.5,13,8>, <12,14,-8>, <7.5,12,-20>, <4,10,-26> },
       White*.85, Red*1.55)
  Hull(array[2] { <3.4,9,-40>, <1.8,9,-57> }, Red*1.55, Red*1.55)
  cone { <0,6,-25>, 4, <0,6,-41>, 3.2 texture { Hazard } }
  Canopy(<0,10,22>, 3.4, 5.5, <1,.4,.04>)
  Canopy(<0,12,12>, 4.4, 6, <1,.4,.04>)
  cylinder { y*10, y*18, 4.2 Metal(Steel) }
#end

#macro Rocket()
  Warhead(<0,0,-17>, 39, 4.2, Red*1.5)
  cylinder { -z*9, -z*4, 4.35 Paint(Red*1.5) }
  Mirror(Quad(<3,0,-4>, <10,0,-14>, <10,0,-21>, <3,0,-16>, .7, Red*1.5))
  Mirror(Quad(<3,0,10>, <7,0,5>, <7,0,2>, <3,0,3>, .4, Gun*2))
  Engine(-z*16, -5, 3.6, Hot)
  sphere { <0,2,16>, 2 Glow(Pink) }
#end

#macro BomberWing()
  Greebles(<0,0,-52>, <96,0,18>, <96,0,40>, <0,0,44>, 90)
  // Leading edge, armour and sawtooth flaps
  Panels(<12,9,-62>, <100,3,8>, <96,6,18>, <14,14,-44>, 4, 1, Bone*1.15)
  Panels(<16,15,-41>, <56,11,-11>, <56,10,12>, <18,14,2>, 2, 2, Red*1.15)
  Panels(<57,11,-10>, <95,6,19>, <95,5,36>, <57,10,22>, 2, 1, Red*1.15)
  Quad(<65,11.6,-3>, <71,10.8,1.5>, <71,10,26>, <65,10.8,24>, .4, White*.85)
  Quad(<57,8,26>, <95,4,39>, <84,1,58>, <60,3,42>, 1.4, Gun*1.7)
  union {
    Hull(array[4] { <1.4,7,66>, <5.5,10,42>, <6,10,10>, <1,6,-18> }, Bone*1.15, Red*1.15)
    Lamp(<0,11,26>, 1.2, 7, Hot)
    translate x*99
  }
  #for (I, 0, 1)
    union {
      Hull(array[4] { <8,16,44>, <9.5,19,30>, <9.5,19,10>, <7,17,0> }, Bone*1.1, Gun*1.9)
      Vent(<0,19.8,20>, 2.4, 6, Hot*.8)
      Lamp(<0,16,-1>, 5, 1.4, Hot*.7)
      Engine(<0,8,42>, 18, 8, Hot)
      translate <27 + I*20, -I*2, 6 - I*4>
    }
  #end
  Barrel(<44,2,-26>, -30, 2.4)
  Quad(<9,22,34>, <17,30,52>, <17,30,74>, <8,22,58>, 1.2, Red*1.15)
#end

#macro Bomber()
  Mirror(union { BomberWing() })
  Hull(array[7] {
    <3,14,68>, <12,20,46>, <18,24,18>, <20,25,-14>, <17,23,-40>, <11,18,-60>, <2.5,12,-76>
  }, Bone*1.1, Gun*1.8)
  Canopy(<0,20,-48>, 4.6, 11, <1,.25,.03>)
  Core(<0,27,-6>, 9, Pink)
  Vent(<0,23.5,28>, 3, 7.5, Dark)
#end

#macro DuctedFan(At, Radius)
  union {
    cylinder { -y*3, -y*2, Radius Paint(Dark) }
    torus { Radius, 2.8 Paint(White) }
    torus { Radius - 3.2, .8 Glow(Green) }
    #for (Angle, 0, 320, 40)
      object {
        Quad(<-.8,0,2>, <.8,-1,2>, <2.4,-1.5,Radius-4>, <-2,0,Radius-4>, .2, Steel*.6)
        rotate y*Angle
      }
    #end
    sphere { 0, 3.2 Paint(<.85,.55,.04>) }
    translate At
  }
#end

#macro Courier()
  #local Yellow = <.85,.55,.04>;
  Mirror(union {
    Quad(<10,1,24>, <36,0,28>, <36,0,18>, <10,1,8>, 1, Gun*2)
    Quad(<10,1,-8>, <36,0,-14>, <36,0,-24>, <10,1,-22>, 1, Gun*2)
    DuctedFan(<36,6,22>, 12.5)
    DuctedFan(<36,6,-18>, 12.5)
    Pod(<21,10,3>, <5,6,20>, Yellow)
    Engine(<9,5,32>, 11, 5.5, Green)
    sphere { <7,17,-29>, 3.4 Glow(Green + .15) }
  })
  superellipsoid { <.8,.7> scale <22,14,39> translate <0,6,-3> Paint(White) }
  superellipsoid { <.7,.7> scale <14.5,7,7.5> translate <0,11.5,-29> Glass(<.01,.04,.04>) }
  // The crate on its back
  Block(<0,21,5>, 15, 21, 5, 2.5, Yellow)
  Block(<0,23.5,5>, 10, 14, 3, .8, Dark)
  Plasma(<0,24,5>, 9, Green)
  #for (Z, -9, 19, 28)
    Pipe(<-15,24,Z>, <15,24,Z>, 1.2, Steel)
  #end
#end

// Twin booms, and between them a drum from which it pays out strings of bullets. Nose down.
#macro Heron()
  Mirror(union {
    Greebles(<0,0,14>, <52,0,12>, <52,0,-8>, <0,0,-14>, 14)
    Panels(<8,7,6>, <62,3,12>, <64,2,-4>, <8,7,-16>, 3, 1, Bone*1.2)
    Quad(<48,5,11>, <66,3,16>, <70,2,-12>, <49,4.5,-8>, 1, Red*1.3)
    Quad(<0,8,44>, <26,8,46>, <26,8,36>, <0,8,33>, 1, Red*1.3)
    union {
      Hull(array[5] { <3,10,50>, <4.5,10,26>, <8,13,6>, <7,12,-16>, <2,8,-32> }, Red*1.3, Gun*1.8)
      Lamp(<0,13.6,-2>, 1.3, 6, Hot)
      translate x*27
    }
  })
  Engine(<0,5,16>, 13, 7, Hot)
  Hull(array[4] { <8,12,20>, <13,15,6>, <12,14,-18>, <5,10,-34> }, Bone*1.2, Red*1.3)
  Barrel(<0,4,-28>, -20, 3)
  Core(<0,17,-4>, 7.5, Pink)
#end

// A rifle with wings swept forward. Nose down; the game turns it.
#macro Skua()
  Mirror(union {
    Quad(<5,3,26>, <30,1,12>, <32,1,-4>, <5,3,4>, 1.2, Gun*1.9)
    Quad(<26,4,20>, <38,2,8>, <40,2,-34>, <28,4,-8>, 1.6, <.85,.2,.03>)
    Quad(<4,7,28>, <14,9,42>, <17,9,36>, <7,7,14>, .8, Bone*1.2)
    Lamp(<18,4.6,9>, 5, 1.2, Hot)
  })
  Barrel(<0,4,-8>, -46, 2.8)
  Hull(array[4] { <5,9,32>, <10,12,16>, <9,12,-4>, <4,8,-20> }, Bone*1.2, <.85,.2,.03>)
  Core(<0,14,8>, 5, Hot)
  Engine(<0,4,30>, 10, 5.5, Hot)
#end

// A heavy flying boat, with a gun in its bow and one in each float. Nose down.
#macro Pelican()
  Mirror(union {
    Greebles(<0,0,34>, <100,0,26>, <100,0,-12>, <0,0,-26>, 70)
    Panels(<22,12,14>, <112,6,14>, <112,5,-10>, <22,12,-24>, 4, 1, Gun*2.4)
    Panels(<22,11,-25>, <112,4,-11>, <110,1,-19>, <22,5,-36>, 3, 1, Red*1.2)
    Panels(<62,4,40>, <108,2,32>, <110,5,22>, <62,8,24>, 2, 1, Bone)
    Quad(<3,26,78>, <44,28,84>, <46,28,68>, <3,26,54>, 1.4, Bone*1.1)
    Quad(<32,29,82>, <44,29,84>, <46,29,68>, <33,29,64>, .5, Red*1.3)
    Pod(<44,15,8>, <11,9,27>, Bone*1.15)
    Vent(<44,24.4,6>, 3.4, 9, Hot*.8)
    Engine(<44,13,32>, 16, 9, Hot)
    union {
      Hull(array[4] { <3,11,40>, <10,15,20>, <10,15,-18>, <5,11,-38> }, Bone*1.15, Red*1.25)
      Core(<0,18,-2>, 4.6, Pink)
      Barrel(<0,5,-32>, -22, 2.8)
      translate x*88
    }
  })
  Hull(array[6] { <5,24,80>, <13,24,50>, <24,26,22>, <27,27,-16>, <22,24,-46>, <10,17,-66> }, Bone*1.15, Red*1.25)
  Barrel(<0,8,-60>, -24, 4.6)
  Canopy(<0,21,-46>, 6, 8, <1,.3,.03>)
  Core(<0,31,-4>, 12, Pink)
#end
