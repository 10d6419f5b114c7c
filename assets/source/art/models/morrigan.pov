// Dreadwing Morrigan, the boss, nose down. Parts are modelled in the body's frame on the
// screen's right, then moved to their own pivot; Hand is -1 for the left and 1 for the right.

// States of the body; in state 1 the core is open.
#declare Shuttered = 0;
#declare Wrecked = 2;

#macro InnerWing(State)
  Greebles(<0,0,128>, <124,0,108>, <124,0,-22>, <0,0,-78>, 330)
  Torn(<118,3,104>, <118,3,-20>, x*26, 22)
  Pipe(<44,11,40>, <128,9,36>, 3, Brass)
  Pipe(<44,11,31>, <128,9,28>, 2, Steel)
  Engine(<62,4,118>, 27, 11, Hot)
  Engine(<92,2,110>, 24, 9, Hot)
  #for (I, 0, 5)
    Block(<36+I*15, 9, 128-I*3.4>, 3, 5, 1, .8, Gun)
  #end
  TurretRing(<88,23,2>, 17)
  Panels(<52,20,-14>, <122,11,8>, <122,8,-22>, <46,14,-58>, 3, 2, Gun*1.5)
  #if (State = Wrecked)
    Panels(<46,20,122>, <84,15,113>, <70,20,76>, <46,24,80>, 1, 2, Gun*1.5)
    Quad(<50,24,77>, <84,22,69>, <68,22,50>, <58,24,50>, 1.1, Red)
    Torn(<68,17,112>, <62,20,54>, x*30, 9)
    Torn(<50,9,-56>, <116,5,-22>, -z*17, 9)
  #else
    Panels(<46,20,122>, <122,11,104>, <122,13,68>, <46,24,80>, 3, 2, Gun*1.5)
    Panels(<50,24,77>, <122,14,65>, <122,14,44>, <58,24,50>, 2, 1, Red)
    Quad(<46,13,-59>, <122,7,-23>, <122,3,-31>, <44,8,-72>, 1.5, Bone)
    Quad(<90,19,69>, <97,18,68>, <97,18,47>, <90,19,48>, .4, Bone*1.2)
    Quad(<101,17.6,67>, <104,17.2,66.6>, <104,17.2,46.4>, <101,17.6,46.8>, .4, Bone*1.2)
    Vent(<72,21.5,96>, 6, 10.5, Hot*.7)
    Block(<101,18,91>, 9, 11, 3, 1.5, Gun*2.4)
    torus { 4.5, 1.2 translate <101,19.5,91> Metal(Brass) }
    Lamp(<70,18,-32>, 1.2, 5, Pink)
    Lamp(<77,17,-29>, 1.2, 5, Pink)
  #end
#end

#macro Jaw(State)
  Greebles(<12,6,-50>, <50,6,-50>, <44,4,-122>, <18,4,-136>, 45)
  #if (State = Wrecked)
    Panels(<24,32,-34>, <54,19,-22>, <58,16,-58>, <26,28,-78>, 1, 2, Red)
    Quad(<28,21,-122>, <48,14,Between(-140, -120)>, <38,8,-172>, <29,14,-176>, 2.4, Bone)
    Torn(<28,14,-74>, <30,12,-128>, x*28, 10)
  #else
    Panels(<24,32,-34>, <54,19,-22>, <62,13,-92>, <27,25,-104>, 1, 3, Red)
    Quad(<27,25,-105>, <62,13,-93>, <38,8,-172>, <29,14,-176>, 2.4, Bone)
    Quad(<31,25.4,-111>, <55,17,-103>, <53,16.4,-110>, <31,24.4,-118>, .4, Red)
    Quad(<31,23.8,-122>, <51.5,16.2,-114>, <50,15.8,-119>, <31,23,-126>, .4, Red)
  #end
  Quad(<20,28,-40>, <23.5,32,-36>, <28,16,-166>, <23,14,-140>, 1, Gun*1.4)
  cylinder { <18,20,-66>, <20,14,-132>, 1.2 Glow(Pink) }
#end

#macro BodyHalf(State)
  InnerWing(State)
  Jaw(State)
  Engine(<19,14,138>, 32, 15, Hot)
  #if (State != Wrecked)
    Quad(<30,40,112>, <52,30,146>, <56,27,100>, <36,38,52>, 2.4, Bone)
  #end
  Pipe(<21,45,58>, <17,45,112>, 2, Steel)
  #for (Z, -4, 24, 7)
    Lamp(<50,39.8,Z>, 2, 1.6, Hot)
  #end
#end

// Eight armour leaves over the core, with its light in the seams.
#macro Shutter()
  cylinder { 0, y*2, 30 Glow(Pink*.6) }
  #for (Angle, 0, 315, 45)
    object {
      Quad(<-1.6,15,6>, <1.6,15,6>, <13.6,6,35>, <-13.6,6,35>,
           1.4, (mod(Angle, 90) ? Gun*2.6 : Bone))
      rotate y*Angle
    }
  #end
  Block(y*17, 7, 7, 4, 1.5, Red)
#end

#macro Wounds()
  Wound(<-22,48,84>, 16)
  Wound(<24,45,118>, 11)
  Wound(<96,11,76>, 15)
  Wound(<-98,11,56>, 12)
  Wound(<-70,20,-32>, 13)
  Wound(<40,29,-52>, 12)
  Wound(<-36,14,-98>, 10)
  Wound(<40,52,40>, 10)
#end

#macro Morrigan(State)
  #declare Burnt = (State = Wrecked);
  #for (Facing, -1, 1, 2)
    #declare Random = seed(7);
    #declare BurnShift = x*Facing*300;
    union { BodyHalf(State) scale <Facing,1,1> }
  #end
  #declare Random = seed(11);
  Hull(array[5] { <26,36,146>, <38,42,122>, <42,45,96>, <45,46,70>, <48,44,48> }, Gun*1.3, Red)
  Hull(array[4] { <6,50,140>, <13,55,112>, <15,57,84>, <10,54,60> }, Bone, Bone)
  Vent(<0,57.5,96>, 3.4, 9, Pink)
  Lamp(<0,54,58.7>, 7, 1.7, Hot)
  Hull(array[3] { <22,38,-40>, <17,32,-64>, <13,26,-88> }, Red, Gun*1.4)
  Barrel(<0,12,-84>, -72, 7)
  Block(<0,35,10>, 54, 54, 27, 6, Gun*1.2)
  CoreHousing(<0,46,10>, 26, Pink)
  #if (State = Shuttered)
    union { Shutter() translate <0,48,10> }
  #else
    Plasma(<0,46,10>, 26, Pink)
  #end
  #if (State = Wrecked)
    Wounds()
  #end
#end

#macro GunPod(Hand)
  union {
    Hull(array[4] { <17,24,130>, <26,30,104>, <29,32,76>, <31,32,52> }, Bone, Red)
    Block(<0,22,20>, 33, 38, 15, 4, Gun)
    Core(<0,31,20>, 16, Hot)
    Hull(array[4] { <30,31,-13>, <27,29,-42>, <22,25,-68>, <17,20,-84> }, Bone, Red)
    Vent(<0,32.5,88>, 6, 10.5, Hot*.8)
    Vent(<0,30.5,-30>, 6, 7.5, Dark)
    box { <-16,10,-92>, <16,17,-80> texture { Hazard } }
    Mirror(Barrel(<9,10,-86>, -52, 3.6))
    Engine(<0,10,126>, 26, 14, Hot)
    translate -z*20 scale <Hand,1,1>
  }
#end

#macro OuterWing(Hand)
  union {
    // The root lies under the pod, and holds the wing on if the pod goes first.
    Greebles(<124,-2,66>, <172,-2,70>, <172,-2,-6>, <124,-2,-2>, 45)
    #for (Z, 2, 62, 30)
      Pipe(<124,5,Z>, <176,5,Z>, 3, Steel*.7)
    #end
    Greebles(<170,0,86>, <238,-6,44>, <238,-6,-24>, <170,0,-14>, 100)
    Panels(<172,13,94>, <232,3,52>, <232,4,20>, <176,15,48>, 3, 2, Gun*1.25)
    Vent(<194,13,60>, 4, 7.5, Hot*.7)
    Quad(<206,11.4,12>, <213,10.2,9>, <213,8,-30>, <206,9,-27>, .4, Bone*1.2)
    Panels(<178,14,26>, <232,5,2>, <232,2,-40>, <176,11,-16>, 2, 2, Red)
    Quad(<176,10,-17>, <232,1,-41>, <232,-2,-51>, <174,6,-26>, 1.5, Bone)
    #for (I, 0, 3)
      Quad(<176+I*15, 2-I, 94-I*11>, <189+I*15, 2-I, 85-I*11>,
           <200+I*15, -3-I, 118-I*14>, <194+I*15, -3-I, 128-I*14>, 1.6, Red*.8)
      Warhead(<188+I*11, 0, -20-I*5>, -34, 3.2, Red)
    #end
    union {
      Hull(array[5] { <4,10,72>, <12,16,40>, <13,17,-14>, <10,14,-58>, <1.5,8,-112> }, Bone, Red)
      Vent(<0,17.8,12>, 2.6, 13.5, Hot)
      translate x*243
    }
    translate <-216,0,-12> scale <Hand,1,1>
  }
#end

// The folding wings are modelled spread, from a hinge at the origin, and the game turns them.

#macro Feather(Root, Length, Lean, Tint)
  union {
    Plate(array[5] { <-8,0,0>, <-10,-1,Length*.62>, <2,-3,Length>, <10,-1,Length*.5>, <8,0,0> }, 2.2, Tint)
    cylinder { y*2, <1,.4,Length*.66>, .9 Glow(Pink*.8) }
    rotate z*-9 rotate y*Lean translate Root
  }
#end

#macro Hinge(Radius)
  cylinder { 0, y*20, Radius Paint(Gun) }
  torus { Radius*.85, 2 translate y*20 Metal(Steel) }
  Core(y*22, Radius*.4, Hot)
#end

#macro WingArm(Hand)
  union {
    #for (I, 0, 6)
      Feather(<22 + I*18, -2, 16>, 74 + I*4, 4 + I*3, (mod(I, 2) ? Red*.85 : Gun*1.5))
    #end
    Greebles(<0,2,36>, <140,2,28>, <140,2,-18>, <0,2,-26>, 80)
    Panels(<22,12,44>, <128,10,36>, <128,14,12>, <22,16,14>, 4, 1, Gun*1.6)
    Pipe(<10,13,7>, <136,12,6>, 3, Brass)
    Panels(<18,17,0>, <130,15,0>, <130,10,-20>, <18,11,-28>, 3, 1, Red)
    Quad(<14,10,-29>, <132,9,-21>, <128,4,-30>, <18,4,-42>, 1.5, Bone)
    #for (I, 0, 3)
      Warhead(<52 + I*18, 0, -24>, -32 + I*2, 3.4, Red)
    #end
    Hinge(22)
    scale <Hand,1,1>
  }
#end

#macro WingBlade(Hand)
  union {
    #for (I, 0, 7)
      Feather(<14 + I*16, -2 - I*.5, 6 - I>, 92 - I*3, 22 + I*7.5, (mod(I, 2) ? Red : Bone))
    #end
    Greebles(<0,2,24>, <120,2,10>, <120,2,-10>, <0,2,-18>, 40)
    Panels(<18,13,26>, <126,8,10>, <128,11,-2>, <18,17,-2>, 3, 1, Red)
    Quad(<16,16,-3>, <130,11,-3>, <176,4,-2>, <24,6,-26>, 2, Bone*1.1)
    object { Barrel(<0,0,0>, 56, 3.6) rotate y*90 translate <124,12,0> }
    Lamp(<70,16,8>, 20, 1.2, Hot)
    Hinge(21)
    scale <Hand,1,1>
  }
#end

// The whole craft, nose up with its wings swept back, as it overtakes the player.
#macro Overtaking()
  union {
    Morrigan(Shuttered)
    #for (Facing, -1, 1, 2)
      union { GunPod(Facing) translate <148*Facing,0,20> }
      union {
        WingArm(1)
        union { WingBlade(1) rotate -y*34 translate <140,4,0> }
        rotate -y*8 translate <140,-14,20> scale <Facing,1,1>
      }
    #end
    rotate y*180 scale .7
  }
#end
