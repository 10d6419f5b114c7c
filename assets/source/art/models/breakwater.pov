// Breakwater, the mid-boss: a ground-effect trimaran, nose down. Where Morrigan is dark and
// spiked, it is pale and blunt, with a bank of jets on its bow and a tall, wide tail.

#declare Naval = <.50,.54,.56>;
#declare Orange = <.78,.13,.015>;

// The cradle that shows once a pod is shot off.
#macro PodMount(At)
  union {
    Greebles(<-30,0,42>, <30,0,42>, <30,0,-42>, <-30,0,-42>, 55)
    Mirror(union {
      box { <29,-3,-44>, <35,5,44> texture { Hazard } }
      Pipe(<16,6,-40>, <16,6,40>, 2.2, Steel)
    })
    Torn(<-18,5,26>, <-18,5,-26>, x*24, 7)
    translate At
  }
#end

#macro MainWing()
  Greebles(<30,0,58>, <170,0,50>, <170,0,-34>, <30,0,-52>, 120)
  Panels(<36,15,52>, <74,13,50>, <74,15,-36>, <36,17,-40>, 1, 3, Naval)
  Panels(<143,11,46>, <166,9,45>, <166,10,-28>, <143,12,-30>, 1, 3, Naval)
  Panels(<36,16,-41>, <166,10,-29>, <166,3,-46>, <36,6,-66>, 5, 1, Orange)
  Panels(<40,5,80>, <162,3,68>, <162,9,51>, <40,13,58>, 5, 1, Naval*.62)
  #for (I, 0, 2)
    Pod(<65 + I*36.5, 9, 70 - I*3.5>, <2.6,4,17>, Orange)
  #end
  Vent(<57,17,22>, 6, 12, Hot*.7)
  Block(<57,18,-16>, 9, 11, 3, 1.5, Gun*1.6)
  torus { 5, 1.2 translate <57,19.5,-16> Metal(Brass) }
  PodMount(<108,9,4>)
#end

#macro Outrigger()
  Hull(array[4] { <5,12,104>, <15,18,84>, <21,22,56>, <23,23,24> }, Orange, Naval)
  Block(<0,19,0>, 24, 27, 9, 3, Gun*1.5)
  TurretRing(y*24, 17)
  Hull(array[5] { <23,23,-24>, <22,22,-54>, <18,19,-80>, <11,15,-100>, <3,11,-111> }, Orange, Naval)
  Vent(<0,23.5,42>, 4, 7.5, Hot*.7)
  Lamp(<0,23.2,-44>, 2, 9, Hot)
  Quad(<-2,34,70>, <2,34,70>, <1.5,38,116>, <-1.5,38,116>, .8, White*.8)
  Engine(<0,6,96>, 18, 8, Hot)
#end

#macro BowJets()
  Panels(<20,14,-92>, <98,12,-94>, <98,12,-114>, <20,14,-122>, 3, 1, Gun*1.7)
  #for (I, 0, 2)
    union {
      superellipsoid { <1,.35> scale <8.6,8.6,19> Paint(Naval*1.15) }
      cylinder { -z*19, -z*11, 8.9 Paint(Orange) }
      cylinder { z*2, z*4, 8.9 Paint(Gun) }
      cone { -z*19, 5.5, -z*27, .8 Metal(Steel) }
      Engine(z*15, 13, 7, Hot)
      translate <46 + I*19.5, 21, -112 + I*3>
    }
  #end
#end

#macro Tail()
  Panels(<4,50,150>, <104,56,166>, <108,56,140>, <4,50,104>, 4, 1, Naval)
  Panels(<8,48,164>, <102,54,174>, <103,55,167>, <8,49,151.5>, 3, 1, Gun*1.8)
  Quad(<62,55,158>, <74,55.8,160>, <76,55.8,130>, <64,55,126>, .4, Orange)
  Quad(<79,56.2,161>, <84,56.5,161.6>, <86,56.5,133.5>, <81,56.2,132>, .4, Orange)
  union {
    Hull(array[4] { <2,58,178>, <6,61,164>, <6,61,138>, <1.5,58,118> }, Orange, Orange)
    Lamp(<0,62,152>, 1.2, 6, Hot)
    translate x*108
  }
#end

#macro BreakwaterHalf()
  MainWing()
  union { Outrigger() translate x*176 }
  BowJets()
  Tail()
  Pod(<17,54,132>, <9,8,24>, Naval*.7)
  Engine(<17,54,152>, 20, 8.5, Hot)
  Pipe(<21,40,48>, <15,38,102>, 1.8, Brass)
  Barrel(<11,14,-146>, -30, 2.6)
  // Bridge windows
  #for (I, 0, 2)
    object { Lamp(-z*17, 2.6, 1.7, Hot*1.1) rotate -y*(11 + I*23) translate <0,45.5,-104> }
  #end
#end

#macro Breakwater()
  Mirror(union { BreakwaterHalf() })
  Hull(array[5] { <12,32,150>, <24,36,108>, <33,40,72>, <38,42,44>, <40,42,30> }, Gun*1.6, Naval)
  Block(<0,36,0>, 41, 36, 14, 5, Gun*1.5)
  Core(<0,44,0>, 18, Hot)
  Hull(array[5] { <40,42,-32>, <39,41,-62>, <36,39,-92>, <31,35,-120>, <24,30,-142> },
       Gun*1.6, Naval)
  Hull(array[4] { <24,30,-142>, <18,26,-155>, <11,22,-164>, <4,18,-169> }, Orange, Orange)
  box { <-13,38,-44>, <13,43,-36> texture { Hazard } }
  Vent(<0,42,-62>, 7, 10.5, Hot*.6)
  Vent(<0,42,66>, 6, 13.5, Hot*.6)
  Block(<0,41,-104>, 20, 21, 10, 4.5, White*.8)
  Block(<0,46,-100>, 9, 11, 4, 2, Orange)
  sphere { <0,48,-100>, 5 Paint(White) }
  Hull(array[4] { <2,62,174>, <6,66,150>, <6,64,116>, <2,48,86> }, Orange, Orange)
#end

#macro BreakwaterPod()
  Block(<0,0,5>, 34, 43, 8, 3, Gun*1.5)
  Mirror(union {
    Panels(<21,9,43>, <32,3,39>, <32,3,-28>, <21,9,-30>, 1, 3, Gun*1.3)
    Warhead(<8,3,-20>, -30, 5.2, Red*1.4)
    Warhead(<22,1,-18>, -30, 5.2, Red*1.4)
    #for (Z, -14, 18, 16)
      cylinder { <10,0,Z>, <10,11.4,Z>, 6.4 Paint(Dark) }
      torus { 6.4, 1 translate <10,11.4,Z> Metal(Steel) }
      torus { 4.8, .55 translate <10,11.5,Z> Glow(Hot) }
      sphere { <10,10.5,Z>, 3.9 Paint(White) }
    #end
  })
  Block(<0,9,8>, 21, 37, 3, 1.5, Red*1.2)
  Vent(<0,10.8,36>, 12, 4.5, Hot*.8)
  box { <-29,0,-35>, <29,10.5,-27> texture { Hazard } }
#end

// A long gun on a swivel, pointing down from it. The game turns it.
#macro BreakwaterArm()
  cylinder { -y*4, y*4, 23 Paint(Gun) }
  Mirror(union {
    Barrel(<6.5,6,-56>, -62, 3.6)
    Pipe(<15,9,-10>, <13,9,-62>, 2.2, Steel)
    Quad(<12,16,18>, <25,7,10>, <23,7,-22>, <12,16,-30>, 1.5, Orange)
  })
  Hull(array[5] { <10,15,32>, <15,19,14>, <15,19,-22>, <12,16,-50>, <13,15,-68> }, Naval*1.1, Naval)
  box { <-13,4,-76>, <13,15,-66> texture { Hazard } }
  Vent(<0,18.4,-40>, 3, 9, Hot*.8)
  Core(y*22, 6.5, Hot)
#end
