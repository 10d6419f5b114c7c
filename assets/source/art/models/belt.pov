// The Belt's mining fleet, in works yellow and verdigris. What turns is nose up; the rest is nose
// down. The two large machines are modelled on the screen's right and mirrored.

#declare Yellow = <.8,.4,.012>;
#declare Verdigris = <.012,.27,.23>;
#declare Lime = <.55,1.3,.08>;

// ---- Fittings

// A tapering limb or tooth of armour from Root to Tip.
#macro Limb(Root, Tip, Wide, Narrow, Tint)
  #local Across = vnormalize(vcross(Tip - Root, y));
  Quad(Root + Across*Wide, Tip + Across*Narrow, Tip - Across*Narrow, Root - Across*Wide,
       min(2.2, Wide*.45), Tint)
#end

#macro Joint(At, Radius)
  cylinder { At - y*4, At + y*2, Radius Paint(Gun) }
  sphere { At + y*1.5, Radius*.6 Metal(Steel) }
#end

#macro Eye(At, Radius, Tint)
  sphere { At, Radius*1.35 Paint(Dark) }
  sphere { At + y*Radius*.7, Radius Glow(Tint) }
#end

// A screw of teeth round a cone that points along z.
#macro Bit(At, Length, Radius, Taper, Twist)
  union {
    cone { 0, Radius, z*Length, Radius*Taper Paint(Steel*.55) }
    #for (T, 0, .95, .05)
      #local Out = Radius*(1 - T*(1 - Taper));
      #for (Start, 0, 240, 120)
        cone {
          <Out*.8,0,T*Length>, Radius*.24, <Out + Radius*.32,0,T*Length + 2>, .3
          rotate z*(Start + T*420 + Twist) Paint(White)
        }
      #end
    #end
    translate At
  }
#end

// A bin heaped with ore.
#macro Hopper(At, X, Z, Count)
  union {
    box { <-X,-12,-Z>, <X,-5,Z> Glow(Hot*.35) }
    #for (I, 1, Count)
      box {
        -1, 1 scale <Between(2, 5), 3, Between(2, 5)> rotate <Between(0, 90), Between(0, 90), 30>
        translate <Between(4 - X, X - 4), Between(-5, -1), Between(4 - Z, Z - 4)>
        Paint(<.36,.27,.2>*Between(.4, 1.2))
      }
    #end
    #for (Side, -1, 1, 2)
      Block(<Side*X,2,0>, 3, Z + 3, 1.5, 1.2, Yellow)
      box { <-X,-8,Side*Z - 3>, <X,2,Side*Z + 3> texture { Hazard } }
    #end
    translate At
  }
#end

// ---- Small craft

// A flying saw. Its six blades make a loop of a sixth of a turn.
#macro Cutter(Frame)
  cylinder { -y*3, 0, 21 Paint(Gun*.6) }
  #for (Angle, 0, 300, 60)
    union {
      Quad(<-9,3,15>, <8,3,15>, <15,0,31>, <-3,1,27>, 1.6, White*.8)
      Quad(<-4,8,8>, <4,8,8>, <9,5,19>, <-9,5,19>, 1.3, Yellow)
      rotate y*(Angle + Frame*15)
    }
  #end
  cylinder { 0, y*9, 9.5 Paint(Verdigris) }
  Eye(y*8, 4.2, Hot)
#end

#macro Auger()
  Bit(<0,2,6>, 36, 11, .05, 0)
  cylinder { <0,2,1>, <0,2,7>, 13 texture { Hazard } }
  Hull(array[3] { <13,15,1>, <13,15,-12>, <8,11,-25> }, Verdigris, Yellow)
  Mirror(union {
    Quad(<10,5,-2>, <22,2,-14>, <22,2,-30>, <8,5,-20>, 1.6, Yellow)
    Lamp(<18,6,-18>, 1.2, 4, Hot)
  })
  Engine(<0,3,-23>, -10, 6.5, Hot)
#end

// A fuel pod in a cage. It is the only red thing in the Belt, and it blinks.
#macro FuelPod(Frame)
  sphere { 0, 23 Paint(Red*1.6) }
  torus { 24, 3.6 texture { Hazard } }
  #for (Angle, 45, 315, 90)
    union {
      torus { 22.4, 1.7 rotate x*90 Metal(Steel) }
      Block(<28,4,0>, 5, 5, 2, 1.4, White*.8)
      Lamp(<29,6.5,0>, 1.6, 2.2, Hot*(1.2 - Frame))
      rotate y*Angle
    }
  #end
  torus { 10.5, 2 translate y*21 Paint(White) }
  Plasma(y*22, 9.5, Hot*(.35 + Frame))
#end

// It pushes a rock ahead of it, between its grabs.
#macro Tug()
  Greebles(<-34,0,34>, <34,0,34>, <34,0,-16>, <-34,0,-16>, 30)
  Mirror(union {
    Engine(<33,5,34>, 17, 10, Hot)
    union {
      Hull(array[4] { <10,14,38>, <14,17,24>, <14,17,-2>, <9,13,-16> }, Yellow, Yellow)
      Vent(<0,18,14>, 3.4, 7.5, Hot*.7)
      translate x*33
    }
    Limb(<32,8,-14>, <50,8,-38>, 7, 5.5, Verdigris)
    Limb(<50,6,-38>, <40,4,-72>, 6.5, 1.2, White*.8)
    Joint(<50,11,-38>, 6)
    Pipe(<12,8,-18>, <44,9,-36>, 1.8, Steel)
  })
  Hull(array[4] { <10,18,42>, <16,22,26>, <16,22,-4>, <12,17,-22> }, Yellow, Verdigris)
  Canopy(<0,21,-4>, 6, 8, <1,.4,.04>)
  box { <-22,4,-30>, <22,12,-22> texture { Hazard } }
#end

// A scout that feels for ore with a drill on each wing.
#macro Prospector()
  Greebles(<-44,0,24>, <44,0,24>, <44,0,-10>, <-44,0,-10>, 30)
  Mirror(union {
    Panels(<12,12,32>, <46,8,20>, <46,8,-8>, <12,12,-14>, 2, 1, Verdigris*1.2)
    union { Bit(0, 30, 8, .1, 0) rotate y*180 translate <50,4,-6> }
    Block(<50,12,12>, 10, 20, 5, 2.6, Yellow)
    Vent(<50,15,14>, 3.4, 7.5, Hot*.7)
    Limb(<54,6,28>, <66,3,48>, 6, 1.2, White*.8)
  })
  Engine(<0,6,30>, 14, 9, Hot)
  Barrel(<0,6,-20>, -28, 3.6)
  Hull(array[4] { <9,16,34>, <15,22,18>, <15,22,-8>, <7,15,-28> }, Yellow, Yellow)
  Canopy(<0,21,-4>, 6, 9, <1,.4,.04>)
#end

// A survey satellite with a cutting laser.
#macro Assayer()
  Mirror(union {
    Pipe(<10,4,8>, <74,4,8>, 2, Steel)
    #for (I, 0, 2)
      #local X = 32 + I*17;
      #local Half = 30 - I*5;
      Block(<X,5,8 + I*5>, 8.2, Half, 2, 1, Yellow)
      #for (Z, 7 - Half, Half - 6, 9)
        Block(<X,7,8 + I*5 + Z>, 5.8, 4, .5, .5, Verdigris*Between(.7, 1.4))
      #end
    #end
    Limb(<15,8,-14>, <11,5,-52>, 6, 1.5, White*.8)
  })
  Barrel(<0,6,-14>, -30, 4)
  sphere { <0,8,-46>, 3.6 Glow(Pink) }
  Engine(<0,6,28>, 14, 8, Hot)
  Block(<0,14,6>, 22, 27, 11, 4, Yellow)
  Core(<0,20,6>, 9, Pink)
#end

#macro OreBin()
  Block(-y*10, 39, 31, 8, 2, Verdigris)
  Hopper(y*6, 28, 20, 50)
  Mirror(union { Lamp(<35,-6,0>, 1.4, 8, Lime) })
#end

#macro DriverBase()
  #for (Angle, 45, 315, 90)
    union {
      Limb(<0,5,14>, <0,2,42>, 9, 5, Verdigris)
      cylinder { <0,0,42>, <0,3,42>, 8 texture { Hazard } }
      Joint(<0,4,42>, 4)
      rotate y*Angle
    }
  #end
  Block(y*8, 28, 28, 13, 3, Gun*2)
  TurretRing(y*11, 20)
#end

#macro DriverGun()
  Mirror(union {
    Limb(<5,6,0>, <4.5,6,46>, 3, 2.2, White*.8)
    Pod(<14,4,-6>, <4.5,4,12>, Verdigris)
  })
  Lamp(<0,4,24>, 1.5, 19, Pink*.8)
  #for (Z, 16, 36, 10)
    Block(<0,9,Z>, 10 - Z/16, 2, 1, .8, Yellow)
  #end
  Block(<0,11,-5>, 11, 15, 5, 3, Yellow)
  Vent(<0,14,-7>, 3.6, 4.5, Hot*.7)
#end

// ---- The marchers, each in two poses

// Squat and horned, with pincers that snap.
#macro Pincer(Step)
  Mirror(union {
    Limb(<14,4,4>, <27,4,-2 + Step*8>, 4, 3.5, Gun*2.5)
    Limb(<27,7,Step*8>, <29 + Step*2,5,-22 + Step*8>, 5, 1, White*.85)
    Limb(<26,6,Step*8>, <22 - Step*7,4,-24 + Step*12>, 4, 1, White*.85)
    Joint(<27,8,Step*8>, 4.5)
    Limb(<9,6,12>, <20 - Step*8,4,29>, 4.5, 1, Yellow)
    Plate(array[5] { <.6,15,18>, <14,10,15>, <21,7,2>, <13,9,-13>, <.6,14,-17> }, 3, Verdigris*1.4)
    Eye(<8,13,-4>, 3.4, Lime)
  })
#end

// A miner's lamp with one eye, rowing on its tendrils.
#macro Wick(Step)
  Mirror(union {
    #for (I, 0, 1)
      #local Knee = <6 + I*(12 + Step*7), 3, -14 + I*(2 + Step*6)>;
      Limb(<4 + I*8,4,2>, Knee, 3.4, 3, Gun*3)
      Limb(Knee + y, Knee + <(Step*2 - 1)*(4 + I*2),0,-16>, 3.6, .8, White*.85)
    #end
    Quad(<.5,14,30>, <12,10,24>, <24,6,1>, <.5,15,-5>, 3, Yellow*1.1)
    Limb(<14,11,3>, <25,8,-1>, 3, 2, Verdigris)
  })
  torus { 9, 1.8 translate <0,17,10> Paint(Verdigris) }
  Eye(<0,13,10>, 5.5 - Step, Lime)
#end

// A beetle with a gun in its tail, which lifts its wing cases.
#macro Chafer(Step)
  Pod(<0,3,2>, <11,6,20>, Gun)
  Vent(<0,9,6>, 6, 9, Lime*.8)
  Barrel(<0,4,-12>, -18, 2.6)
  Mirror(union {
    union {
      Plate(array[5] { <.6,16,0>, <14,11,0>, <20,8,14>, <14,8,32>, <1,13,38> }, 3, White*.85)
      Limb(<9,17,6>, <9,14,28>, 2.8, 1.6, Verdigris)
      rotate y*(3 + Step*24) translate -z*10
    }
    Limb(<10,4,-10>, <26,3,-14 - Step*6>, 3.4, 2.4, Yellow)
    Limb(<26,4,-13 - Step*6>, <24 - Step*8,2,-29>, 3, .7, Yellow)
    Eye(<6,15,-15>, 2.8, Lime)
  })
  Block(<0,13,-14>, 13, 7, 4, 2, Verdigris)
#end

// ---- The Matron, who breeds the marchers. Frames 2 and 3 have her wing cases off.

#macro MatronHalf(Step, Bare)
  Greebles(<0,0,76>, <92,0,46>, <92,0,-30>, <0,0,-56>, 110)
  #for (I, 0, 2)
    #local Hip = <72 - I*10, 4, 8 + I*22>;
    #local Knee = Hip + vrotate(x*52, -y*(12 + I*22 + (mod(I + Step, 2) - .5)*20));
    Limb(Hip, Knee, 8, 6, Verdigris)
    Limb(Knee + y*3, Knee + vrotate(x*36, y*(45 - I*24)), 7, 1, White*.8)
    Joint(Knee + y*6, 7)
  #end
  #local Wrist = <74 + Step*8, 10, -74 + Step*6>;
  Limb(<52,6,-34>, Wrist, 11, 9, Gun*2)
  union {
    Quad(<-2,6,10>, <22,2,0>, <24,0,-30>, <2 + Step*12,0,-56>, 3.5, Yellow)
    Limb(<-6,0,0>, <-12 - Step*16,-2,-42>, 8, 1.2, White*.8)
    Joint(y*9, 9)
    translate Wrist
  }
  Limb(<16,14,-58>, <12 + Step*9,8,-96>, 8, 1.2, White*.85)
  TurretRing(<88,12,-16>, 20)
  #if (Bare)
    #for (I, 0, 6)
      Plasma(<30 + mod(I, 2)*20, 12, 62 - I*11>, 9.5, Lime*.7)
      torus { 10, 1.6 translate <30 + mod(I, 2)*20, 13, 62 - I*11> Metal(Steel) }
    #end
    Torn(<60,10,56>, <66,10,0>, x*16, 8)
  #else
    Panels(<12,36,90>, <46,26,78>, <48,30,-22>, <14,38,-22>, 1, 4, Verdigris*1.15)
    Panels(<47,26,77>, <72,12,46>, <68,16,-20>, <49,30,-22>, 1, 3, Yellow)
    Vent(<32,35,52>, 5, 10.5, Lime*.6)
  #end
  Plate(array[5] { <.5,34,-26>, <52,22,-25>, <48,18,-46>, <24,22,-68>, <.5,30,-72> }, 4, Yellow)
  Eye(<15,31,-50>, 7, Lime)
  Eye(<35,25,-40>, 4.6, Lime)
#end

#macro Matron(Frame)
  Mirror(union { MatronHalf(mod(Frame, 2), (Frame > 1)) })
  Hull(array[5] { <3,30,104>, <11,40,84>, <12,42,58>, <12,42,34>, <12,40,20> }, White*.75, Gun*2)
  Core(<0,42,2>, 16, Pink)
#end

#macro BroodSac()
  cylinder { -y*6, 0, 25 Paint(Dark) }
  Plasma(y*2, 18, Lime*.8)
  #for (Angle, 30, 330, 60)
    object { Quad(<-3,13,11>, <3,13,11>, <10,3,28>, <-10,3,28>, 2, White*.8) rotate y*Angle }
  #end
  Barrel(<0,0,-20>, -18, 4)
#end

// ---- Gravemaw, the dredger. Its states are 0, furnace shut; 1, open; 2, wrecked.

#macro DredgerHalf(State)
  Greebles(<0,0,124>, <136,0,104>, <136,0,-46>, <0,0,-70>, 260)
  Engine(<30,12,124>, 30, 16, Hot)
  Engine(<104,6,110>, 26, 13, Hot)
  Panels(<12,30,130>, <62,24,126>, <62,26,78>, <12,34,72>, 2, 2, Yellow)
  Panels(<64,22,124>, <132,12,108>, <140,12,80>, <64,24,80>, 3, 2, Gun*1.5)
  #for (Stack, 0, 1)
    cylinder { <26 + Stack*22,20,102>, <26 + Stack*22,44,102>, 7 Glow(Hot*.5) }
    torus { 7.5, 2.6 translate <26 + Stack*22,44,102> Metal(Steel*.7) }
  #end
  Hopper(<96,20,38>, 30, 34, 90)
  Panels(<130,18,76>, <146,8,76>, <146,8,-22>, <130,18,-4>, 1, 3, Yellow)
  // The boom that carries a bucket wheel
  #if (State = 2)
    Torn(<140,6,36>, <140,6,-30>, x*28, 12)
    Torn(<40,8,-70>, <100,8,-60>, -z*26, 12)
  #else
    Limb(<136,2,34>, <188,2,-26>, 5, 5, Yellow)
    Limb(<128,2,-34>, <188,2,-34>, 5, 5, Yellow)
    Pipe(<140,4,0>, <184,4,-30>, 2.6, Steel)
    Joint(<188,4,-32>, 11)
  #end
  Panels(<56,28,-4>, <128,18,-4>, <132,12,-42>, <48,24,-48>, 4, 2, Verdigris)
  Panels(<36,24,-50>, <132,12,-44>, <108,8,-74>, <32,18,-80>, 3, 1, Yellow)
  Vent(<104,23,-22>, 9, 7.5, Hot*.7)
  Eye(<52,24,-63>, 4.5, Lime)
  Eye(<68,21,-61>, 3.4, Lime)
  // The throat, where a belt of teeth feeds the furnace
  Quad(<0,6,-40>, <30,6,-40>, <36,2,-112>, <0,2,-104>, 1, Dark)
  #for (Z, -100, -48, 11)
    Lamp(<12,9,Z + 5>, 12, 1.2, Hot*(.25 + .35*State))
    Limb(<29,13,Z>, <6,10,Z - 3>, 4.6, .8, White*.75)
  #end
  box { <28,4,-114>, <36,15,-78> texture { Hazard } }
#end

#macro Dredger(State)
  #declare Burnt = (State = 2);
  #for (Facing, -1, 1, 2)
    #declare Random = seed(7);
    #declare BurnShift = x*Facing*300;
    union { DredgerHalf(State) scale <Facing,1,1> }
  #end
  Hull(array[3] { <7,40,142>, <13,46,112>, <15,46,70> }, White*.75, Verdigris)
  Block(<0,32,14>, 62, 60, 30, 7, Gun*1.4)
  cylinder { <0,30,14>, <0,39,14>, 53 texture { Hazard } }
  CoreHousing(<0,43,14>, 28, Pink)
  #if (State = 0)
    cylinder { <0,40,14>, <0,45,14>, 29 Glow(Pink*.7) }
    #for (Z, -24, 24, 12)
      Block(<0,52,14 + Z>, 35 - Z*Z/44, 5, 3, 2, (mod(Z, 24) ? White*.75 : Verdigris))
    #end
  #else
    Plasma(<0,43,14>, 28, Pink)
  #end
  #if (State = 2)
    Wound(<-92,24,100>, 15)
    Wound(<50,46,62>, 13)
    Wound(<84,28,-30>, 17)
    Wound(<-98,24,-44>, 14)
    Wound(<-52,46,-20>, 11)
  #end
#end

// Eight buckets, so that four frames make a loop of an eighth of a turn.
#macro BucketWheel(Frame)
  union {
    torus { 44, 5 Paint(Verdigris) }
    torus { 30, 1.6 Metal(Steel) }
    #for (Angle, 0, 315, 45)
      union {
        Limb(<0,2,12>, <0,2,44>, 4.5, 3, Gun*2.4)
        Quad(<-13,9,41>, <9,9,41>, <13,6,62>, <-7,6,59>, 2.6, Yellow)
        Limb(<9,5,59>, <24,4,62>, 4, .6, White*.85)
        Limb(<8,5,51>, <20,4,52>, 3.4, .6, White*.85)
        rotate y*Angle
      }
    #end
    rotate y*Frame*45/4
  }
  Core(y*10, 11, Hot)
#end

#macro Grinder(Hand, Frame)
  union {
    union { Bit(0, 104, 19, .35, Frame*40) rotate y*188 translate <-4,0,30> }
    Panels(<8,24,44>, <30,14,40>, <38,10,-22>, <18,20,-16>, 1, 2, Yellow)
    Quad(<18,20,-17>, <38,10,-23>, <14,6,-76>, <6,10,-78>, 2.6, Verdigris)
    Block(<0,24,42>, 25, 15, 7, 3.5, Yellow)
    Vent(<0,27.5,42>, 9, 4.5, Hot*.8)
    scale <Hand,1,1>
  }
#end

#macro LeftGrinder(Frame) Grinder(-1, Frame) #end
#macro RightGrinder(Frame) Grinder(1, Frame) #end

// ---- Limbs, each hanging from its hinge. Like the two machines, they are repainted by the catalogue.

#macro MatronThigh()
  Pipe(<-9,2,-10>, <-7,2,-104>, 2, Steel)
  Pipe(<9,2,-10>, <7,2,-104>, 2, Steel)
  #for (I, 0, 3)
    Limb(<0,10 - I,-6 - I*26>, <0,9 - I,-36 - I*26>, 8 + mod(I, 2), 13 - I, Verdigris*(1.3 - I*.1))
    Lamp(<0,13 - I,-22 - I*26>, 1.3, 5, Lime*.8)
  #end
  Joint(y*12, 13)
#end

#macro MatronScythe(Hand)
  union {
    #for (I, 0, 4)
      Limb(<4,1,-34 - I*17>, <-20 + I*2,0,-52 - I*18>, 6, .6, White*.85)
    #end
    Quad(<-8,8,-4>, <13,5,-2>, <23,4,-62>, <0,9,-66>, 3, Verdigris*1.2)
    Quad(<0,9,-67>, <23,4,-63>, <17,2,-116>, <1,6,-114>, 2.6, Yellow)
    Quad(<1,6,-115>, <17,2,-117>, <1,0,-160>, <-1,0,-160>, .8, White*.9)
    Eye(<10,9,-40>, 3.6, Lime)
    Joint(y*12, 12)
    scale <Hand,1,1>
  }
#end

// A lattice girder with a ram down its middle.
#macro Girder(Length, Half)
  Pipe(<0,2,-8>, <0,2,8 - Length>, 4, Steel)
  #for (Z, 12, Length - 30, 22)
    Limb(<-Half,6,-Z>, <Half,6,-Z - 11>, 2.2, 2.2, Verdigris)
    Limb(<Half,6,-Z - 11>, <-Half,6,-Z - 22>, 2.2, 2.2, Verdigris)
  #end
  Mirror(union { Limb(<Half,9,0>, <Half - 2,9,-Length>, 5.5, 4.5, Yellow) })
  Block(<0,12,-4>, Half + 7, 18, 7, 3, Yellow)
  Joint(y*17, 10)
  Joint(<0,12,-Length>, Half)
#end

// A mine of split ore, which rings itself with fire. Frame 1 is open.
#macro Geode(Frame)
  Plasma(y*2, 13, Pink*(.5 + .5*Frame))
  #for (Angle, 0, 288, 72)
    union {
      Quad(<-4,12,6 + Frame*5>, <4,12,6 + Frame*5>, <12,3,20 + Frame*3>, <-12,3,20 + Frame*3>, 2, Verdigris*1.3)
      Limb(<0,11,13 + Frame*4>, <0,4,29 + Frame*3>, 4, .8, Yellow)
      rotate y*Angle
    }
  #end
#end
