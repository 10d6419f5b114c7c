// The Canyon's faction: machines shaped like desert animals, in turquoise and ivory but for the Manticore.
// What turns is nose up; the rest is nose down. Hand is -1 for the left and 1 for the right.

#declare Coat = <.008,.34,.33>;
#declare Trim = <.76,.75,.66>;

// ---- Parts

// A ridged blade from Root, pointing Angle degrees clockwise from up the screen.
#macro Feather(Root, Angle, Length, Half, Tint, TipTint)
  union {
    Mirror(union {
      Quad(<0,2,0>, <Half*.6,0,0>, <Half,0,Length*.62>, <0,3,Length*.68>, .5, Tint)
      Quad(<0,3,Length*.69>, <Half,0,Length*.63>, <Half*.6,0,Length*.86>, <0,1,Length>, .4, TipTint)
    })
    cylinder { y*2.4, <0,3.2,Length*.5>, Half*.1 Metal(Steel*.7) }
    rotate y*Angle translate Root
  }
#end

// A piston to the knee, then an armoured shin that ends in a point.
#macro Leg(Hip, Knee, Foot, Girth, Tint)
  Pipe(Hip, Knee, Girth*.55, Steel*.5)
  cone { Hip, Girth, (Hip + Knee*2)/3, Girth*.8 Paint(Gun*1.3) }
  sphere { Knee, Girth*1.05 Metal(Brass) }
  #local Across = vnormalize(vcross(Foot - Knee, y))*Girth*1.2;
  #local Top = Knee + (Foot - Knee)*.1 + y*Girth*.6;
  #for (Edge, -1, 1, 2)
    Quad(Top + y*2, Top + Across*Edge, (Top + Foot)/2 + Across*Edge*.9, Foot, .4, Tint)
  #end
#end

// A chevron of armour that points down the screen, Half wide on each side of Ridge.
#macro Scute(Ridge, Half, Length, Tint)
  Mirror(union {
    Panels(Ridge + x*.3, Ridge + <Half*.6,-Half*.12,Half*.18>,
           Ridge + <Half*.6,2-Half*.12,Half*.18-Length>, Ridge + <.3,2,-Length>, 1, 1, Tint)
    Quad(Ridge + <Half*.62,-Half*.12,Half*.18>, Ridge + <Half*.9,-Half*.4,Half*.42>,
         Ridge + <Half,2-Half*.4,Half*.42-Length>, Ridge + <Half*.62,2-Half*.12,Half*.18-Length>,
         .8, Trim)
  })
#end

// ---- Small fry

#macro Shrike()
  Mirror(union {
    #for (I, 0, 2)
      Feather(<9+I*3, -I, 6-I>, 128-I*22, 22+I*2.5, 4.4, Coat*1.3, Trim)
    #end
    Quad(<3,4,12>, <20,4,13>, <33,2,5>, <4,4,1>, 1, Trim)
    Feather(<1,0,-8>, 160, 25, 3.2, Gun*1.5, Coat*1.3)
  })
  Hull(array[4] { <.8,7,29>, <5,10,17>, <7.5,11,3>, <4,8,-16> }, Trim, Coat*1.3)
  sphere { 0, 1 scale <2.6,2,4.6> translate <0,11,10> Glow(Hot*1.2) }
  Engine(<0,3,-14>, -8, 3.8, Hot)
#end

// A thorny cage round an ember. Six frames are a third of a turn.
#macro Tumbler(Frame)
  union {
    Plasma(y*6, 11, Hot)
    sphere { -y*8, 15 Paint(Dark) }
    torus { 12.5, 1.8 translate y*7 Metal(Steel) }
    #for (Angle, 0, 240, 120)
      union {
        Quad(<-9,10,11>, <9,10,11>, <14,2,20>, <-10,2,22>, 1.4, Coat*1.4)
        Plate(array[3] { <-7,6,18>, <6,6,18>, <13,2,34> }, .8, Trim)
        object { Plate(array[3] { <-5,3,13>, <5,3,13>, <7,0,30> }, .8, Trim*.85) rotate y*60 }
        rotate y*Angle
      }
    #end
    rotate y*Frame*20
  }
#end

#macro Scarab()
  Mirror(union {
    Leg(<10,4,10>, <24,7,17>, <28,0,33>, 2.4, Gun*2)
    Leg(<10,4,0>, <27,7,1>, <39,0,-8>, 2.4, Gun*2)
    Leg(<10,4,-10>, <24,7,-18>, <27,0,-33>, 2.4, Gun*2)
    Plate(array[5] { <1.5,16,7>, <14,12,8>, <20,8,-6>, <16,8,-23>, <4,11,-33> }, 2.4, Coat*1.4)
    Quad(<8,16.4,3>, <12,15,3>, <12,12.6,-21>, <8,13.6,-24>, .3, Trim)
    Plate(array[4] { <5,8,21>, <12,7,22>, <13,6,32>, <5,5,41> }, 1, Trim)
    sphere { <5,13,21>, 2.2 Glow(Hot*1.2) }
  })
  Lamp(<0,12,-11>, 2, 17, Hot)
  Plate(array[6] { <-7,11,23>, <7,11,23>, <15,10,15>, <13,13,8>, <-13,13,8>, <-15,10,15> }, 2, Trim)
  Barrel(<0,7,20>, 14, 2)
#end

// Three scythes on a ring. Six frames are a third of a turn.
#macro DustDevil(Frame)
  torus { 33, 2.6 translate -y*4 Paint(Gun*1.3) }
  torus { 28, .9 translate -y*4 Glow(Hot*.9) }
  cylinder { -y*9, -y*8, 32 Paint(Dark) }
  #for (Angle, 0, 240, 120)
    union {
      Panels(<-9,8,12>, <9,4,12>, <13,2,35>, <-6,7,41>, 1, 1, Coat*1.3)
      Quad(<-6,7,42>, <13,2,36>, <25,2,41>, <13,6,52>, 1.2, Trim)
      Plate(array[3] { <14,6,52>, <26,2,41.4>, <46,1,35> }, .8, Trim)
      Lamp(<3,8,31>, 1.4, 4, Hot)
      object { Barrel(<0,0,16>, 24, 2) rotate y*65 }
      rotate y*(Angle - Frame*20)
    }
  #end
  Core(y*12, 10, Hot)
#end

#macro SniperPerch()
  #for (Angle, 45, 315, 90)
    union { Leg(<0,5,10>, <0,9,24>, <0,0,45>, 4.4, Trim) rotate y*Angle }
  #end
  Block(y*6, 21, 21, 11, 3, Gun*1.4)
  TurretRing(y*9, 13)
#end

// A rim gun's seat, pale so that it shows on the rock.
#macro Redoubt()
  #for (Angle, 0, 300, 60)
    union {
      Quad(<-11,14,22>, <11,14,22>, <18,3,40>, <-18,3,40>, 1.6, Trim*1.1)
      Plate(array[3] { <-6,12,32>, <6,12,32>, <0,2,54> }, 1, Coat*1.5)
      object { Lamp(<0,12,32>, 1.6, 7, Hot) rotate y*30 }
      rotate y*Angle
    }
  #end
  TurretRing(y*13, 21)
#end

#macro SniperRifle()
  Barrel(<0,4,6>, 42, 1.7)
  Mirror(Quad(<2.6,6,8>, <7,4,6>, <4.6,4,34>, <2.6,5,39>, .5, Trim))
  Hull(array[4] { <6,9,12>, <11,12,2>, <11,12,-10>, <5,9,-22> }, Coat*1.4, Coat*1.4)
  Pod(<11,10,0>, <3,3,9>, Trim)
  Plasma(<0,13,-3>, 4.6, Hot)
#end

// Stage 0 is a hump in the sand; by 4 the jaws are wide open.
#macro Burrower(Stage)
  #local Sand = <.42,.2,.08>;
  #local Rim = (Stage = 0 ? 13 : 33);
  #for (Angle, 0, 345, 15)
    object {
      Block(<0, Between(0, 4), Rim + Between(-4, 5)>, Between(3, 6), Between(3, 6), 2, 1.6,
            Sand*Between(.5, 1.3))
      rotate y*(Angle + Between(-5, 5))
    }
  #end
  union {
    cylinder { -y*3, y*3, 29 Paint(Dark) }
    torus { 27, 3.4 translate y*4 Paint(Gun*1.5) }
    Plasma(y*3, 13, Hot)
    #local Open = max(0, Stage - 1)*5.5;
    #for (Angle, 0, 288, 72)
      union {
        Mirror(Quad(<0,20,1>, <14,8,21>, <10,7,27>, <0,13,31>, .7, Coat*1.4))
        Mirror(Plate(array[3] { <0,21.5,0>, <7,15.5,10.5>, <0,19,14> }, .3, Trim))
        translate z*Open rotate y*Angle
      }
      object { Plate(array[3] { <-4,8,25>, <4,8,25>, <0,9,12> }, .4, Trim) rotate y*(Angle + 36) }
    #end
    scale (Stage = 0 ? .4 : 1)
  }
#end

#macro Vulture()
  Mirror(union {
    #for (I, 0, 8)
      Feather(<18+I*7.4, -I*.7, -4-I*1.6>, I*I*1.55, 44+I*.6, 6.4, (I > 4 ? Gun*1.2 : Coat), Trim)
    #end
    Greebles(<8,3,12>, <74,1,-4>, <74,1,-22>, <8,3,-14>, 26)
    Panels(<12,12,10>, <54,11,-4>, <54,10,-24>, <12,11,-12>, 2, 1, Coat*1.3)
    Quad(<55,11,-4>, <86,5,-10>, <92,4,-22>, <55,10,-24>, 1.4, Coat*1.3)
    Quad(<12,10,-13>, <54,9,-25>, <54,7,-34>, <12,8,-22>, 1.2, Trim)
    Quad(<55,9,-25>, <92,4,-23>, <104,2,-19>, <55,7,-34>, .8, Trim)
    Pod(<38,13,-8>, <6,5,15>, Gun*1.6)
    Vent(<38,18,-8>, 2, 6, Hot)
    Barrel(<38,8,-20>, -22, 2.2)
    Feather(<4,4,26>, 14, 42, 6, Coat, Trim)
    #for (I, 0, 2)
      Feather(<4,17-I,-26>, 35+I*28, 17, 4, Trim, Trim)
    #end
    sphere { <4.6,16,-46>, 2 Glow(Hot*1.3) }
  })
  Hull(array[4] { <7,14,38>, <15,19,16>, <16,20,-8>, <8,16,-28> }, Trim, Gun*1.5)
  Hull(array[4] { <4,14,-28>, <7.5,17,-42>, <6,15,-52>, <.8,9,-68> }, Trim, Brass)
  Core(<0,22,0>, 7, Hot)
#end

// The chaser, nose up: a lean hound's head between two jets.
#macro Jackal()
  Mirror(union {
    Greebles(<0,2,14>, <24,1,6>, <26,1,-26>, <0,2,-26>, 10)
    Engine(<23,5,-22>, -16, 7, Hot)
    Pod(<23,8,-6>, <9,7,21>, Coat*1.3)
    Vent(<23,15,-8>, 2.4, 6, Hot)
    Quad(<17,7,12>, <30,5,10>, <33,3,30>, <26,3,46>, 1, Trim)
    Feather(<29,4,-4>, 146, 34, 5, Gun*1.5, Trim)
    Plate(array[3] { <3,20,14>, <12,17,18>, <15,24,-8> }, .8, Trim)
    sphere { 0, 1 scale <2,2,4.4> rotate -y*24 translate <6,17,25> Glow(Hot*1.4) }
  })
  Hull(array[4] { <3,11,52>, <6,14,32>, <12,17,18>, <10,15,4> }, Trim, Gun*1.5)
  Hull(array[3] { <11,14,4>, <13,15,-14>, <4,9,-40> }, Coat*1.3, Coat*1.3)
  Core(<0,18,-12>, 5.5, Pink)
#end

// The night's gunship. Its eyes are lamps.
#macro Owl()
  Mirror(union {
    #for (I, 0, 6)
      Feather(<20+I*6.5, -I*.8, -6-I>, 8+I*I*2.7, 42-I*.6, 7.5, (mod(I, 2) ? Coat*1.3 : Trim), Gun*1.6)
    #end
    Greebles(<6,3,10>, <60,2,0>, <60,2,-22>, <6,3,-22>, 18)
    Panels(<18,12,6>, <62,8,-2>, <58,7,-24>, <18,11,-24>, 2, 1, Trim)
    Barrel(<44,6,-18>, -24, 2.6)
    Feather(<3,4,18>, 10, 30, 7, Coat*1.3, Trim)
    torus { 11.5, 2.6 translate <13.5,24,-22> Metal(Brass) }
    Plasma(<13.5,23,-22>, 10, <1.3,1,.35>)
    Plate(array[3] { <1,30,-15>, <22,28,-9>, <33,30,8> }, 1, Gun*1.3)
  })
  Hull(array[4] { <10,14,26>, <22,19,10>, <28,20,-18>, <18,16,-38> }, Coat*1.3, Coat*1.3)
  Hull(array[2] { <5,26,-28>, <.8,18,-52> }, Brass, Brass)
#end

// ---- The Iron Horse as old replays show it; iron_horse.pov has today's. Its cars are turned to run along x.

#macro Chassis(Half, Length)
  Greebles(<-Half,0,Length>, <Half,0,Length>, <Half,0,-Length>, <-Half,0,-Length>, Length)
  Pipe(<0,2,-Length-10>, <0,2,Length+10>, 4, Steel*.6)
  #for (Z, 14-Length, Length-13, (Length-14)/3)
    Mirror(union {
      cylinder { <Half-4,-4,Z>, <Half+6,-4,Z>, 9 Metal(Steel*.6) }
      cylinder { <Half,-4,Z>, <Half+9,-4,Z>, 3.4 Metal(Brass) }
    })
  #end
  Mirror(Pipe(<Half+9,0,14-Length>, <Half+9,0,Length-14>, 1.4, Steel))
#end

#macro Skirts(Half, Length, Count)
  Mirror(union {
    Panels(<Half*.55,22,Length>, <Half-2,9,Length-5>, <Half-2,9,5-Length>, <Half*.55,22,-Length>,
           1, Count, Coat*1.3)
    Quad(<Half*.42,24,Length>, <Half*.54,23,Length>, <Half*.54,23,-Length>, <Half*.42,24,-Length>,
         .6, Trim)
  })
#end

#macro IronHorse(Open)
  #declare Burnt = Open;
  union {
    Chassis(54, 116)
    Skirts(54, 106, 6)
    #for (End, -1, 1, 2)
      union {
        cylinder { <0,16,40>, <0,16,104>, 23 Paint(Gun*1.2) }
        sphere { 0, 23 scale <1,1,.5> translate <0,16,104> Paint(Trim) }
        #for (Z, 50, 100, 16)
          torus { 23, 1.4 rotate x*90 translate <0,16,Z> Metal(Brass) }
        #end
        cone { <0,30,84>, 8, <0,48,84>, 13 open Paint(Gun*.6) }
        torus { 13, 2.2 translate <0,48,84> Paint(Trim) }
        Plasma(<0,42,84>, 9, Hot)
        Mirror(Pipe(<16,34,44>, <16,34,72>, 2, Steel))
        union { Barrel(<0,0,0>, 44, 4.6) rotate y*90 translate <34,18,56> }
        #if (Open)
          Wound(<-36,19,64>, 12)
        #end
        scale <1,1,End>
      }
    #end
    Block(y*30, 50, 42, 18, 7, Trim)
    Mirror(box { <49,10,-22>, <58,24,22> texture { Hazard } })
    Core(y*38, 19, Pink)
    #if (!Open)
      #for (Z, -14, 14, 14)
        Block(<0,52,Z>, 24 - abs(Z)*.4, 5.6, 3, 1.6, Coat*1.3)
      #end
    #end
    rotate y*90
  }
#end

#macro GunWagon()
  union {
    Chassis(40, 64)
    Skirts(40, 60, 3)
    Block(y*22, 17, 60, 5, 2, Gun*1.5)
    Vent(<0,25,46>, 8, 7.5, Hot*.7)
    Vent(<0,25,-46>, 8, 7.5, Hot*.7)
    Block(y*27, 31, 31, 17, 4, Trim)
    TurretRing(y*31, 20)
    rotate y*90
  }
#end

// The end of the train: mortars behind a plough.
#macro MortarWagon(Hand)
  union {
    Chassis(40, 50)
    Skirts(40, 46, 2)
    Block(y*23, 24, 44, 8, 3, Gun*1.4)
    #for (Z, -27, 27, 27)
      Mirror(union {
        torus { 8.6, 2.6 translate <12,30,Z> Paint(Trim) }
        Plasma(<12,27,Z>, 6.4, Hot*.8)
      })
    #end
    box { <-38,4,47>, <38,15,55> texture { Hazard } }
    #for (X, 0, 33, 11)
      Mirror(Quad(<X+.6,16,56>, <X+10.4,15,56>, <X+10.4,3,88-X*.7-7>, <X+.6,3,88-X*.7>, 1.4, Trim))
    #end
    rotate y*90*Hand
  }
#end

// ---- The Manticore, the boss

// States of the body; in state 1 it is a raptor.
#declare Scorpion = 0;
#declare Stooping = 2;

// Paints all that follows in rust red and sand.
#macro Rusty()
  #declare Coat = <.40,.045,.014>;
  #declare Trim = <.74,.53,.27>;
#end

#macro ScorpionHead()
  Mirror(union {
    Greebles(<0,4,-40>, <74,2,-34>, <56,2,-98>, <0,4,-110>, 50)
    Pipe(<40,10,-62>, <92,8,-74>, 8, Steel*.5)
    Panels(<1,38,-40>, <36,32,-32>, <30,24,-96>, <1,28,-106>, 1, 2, Coat*1.2)
    Panels(<37,32,-32>, <70,16,-28>, <54,12,-84>, <31,24,-96>, 1, 2, Trim)
    Plate(array[4] { <12,14,-104>, <36,12,-94>, <34,8,-120>, <14,6,-142> }, 2, Trim)
    Barrel(<6,8,-100>, -26, 3)
    #for (I, 0, 2)
      sphere { <8+I*9, 30.5-I*1.2, -90+I*5>, 4.2-I*.6 Glow(Hot*1.3) }
    #end
  })
#end

#macro RaptorHead()
  Mirror(union {
    #for (I, 0, 4)
      Feather(<8,34-I*2,-84>, 14+I*13, 54-I*2, 8, Trim, Trim*.8)
    #end
    Quad(<7,44,-122>, <24,38,-100>, <22,39,-94>, <7,45,-108>, .6, Gun)
    sphere { 0, 1 scale <3.4,3,9> rotate y*35 translate <16,38,-116> Glow(Hot*1.4) }
  })
  Hull(array[2] { <28,33,-48>, <20,36,-72> }, Coat*1.2, Coat*1.2)
  Hull(array[4] { <18,40,-70>, <26,43,-94>, <22,41,-118>, <15,37,-134> }, Trim, Trim)
  Hull(array[4] { <14,36,-134>, <12,34,-150>, <7,28,-166>, <1,18,-180> }, Brass*1.1, Brass*.9)
  Vent(<0,44,-92>, 3, 10.5, Hot*.8)
#end

#macro Manticore(State)
  Rusty()
  #declare Burnt = (State = Stooping);
  Mirror(union {
    Greebles(<0,4,104>, <44,2,96>, <66,2,-36>, <0,4,-56>, 110)
    Pipe(<52,14,-20>, <40,14,84>, 2.6, Brass)
    TurretRing(<58,18,-8>, 14)
    #if (State = Scorpion)
      Pod(<34,12,98>, <14,10,22>, Gun*1.5)
    #else
      Engine(<34,14,84>, 34, 13, Hot)
      #for (I, 0, 3)
        Feather(<3+I*3,6-I*2,84>, 5+I*(State = Stooping ? 3 : 13), 98-I*5, 11, Coat, Trim)
      #end
    #end
    #if (State = Stooping)
      // What the wings were hung on: bare blades, swept back for the dive.
      #for (I, 0, 4)
        Feather(<48+I*7,8-I*2,10-I*15>, 12+I*5, 112+I*7, 9, Gun*1.6, Trim)
        cylinder { <0,4,10>, <0,5,74+I*6>, 1.8 rotate y*(12+I*5) translate <48+I*7,8-I*2,10-I*15> Glow(Hot) }
      #end
      Quad(<26,16,-72>, <84,10,-56>, <96,8,-20>, <50,16,-26>, 2.4, Coat*1.2)
      Torn(<70,12,-54>, <88,10,-20>, x*20, 6)
    #end
  })
  #for (I, 0, 3)
    Scute(<0,30+I*2,104-I*22>, 38+I*5, 21, Coat*1.2)
  #end
  Block(<0,36,-12>, 46, 44, 22, 6, Gun*1.3)
  CoreHousing(<0,46,-12>, 22, Pink)
  Plasma(<0,46,-12>, 22, Pink)
  #if (State = Scorpion)
    ScorpionHead()
    #for (Z, -26, 4, 14)
      Scute(<0,62,Z+4>, 28, 11, Coat*1.2)
    #end
  #else
    RaptorHead()
  #end
  #if (State = Stooping)
    Wound(<-18,38,52>, 13)
    Wound(<20,34,84>, 10)
    Wound(<60,17,-46>, 10)
  #end
#end

// Four frames are one stride.
#macro ManticoreLegs(Frame)
  Rusty()
  #for (Hand, -1, 1, 2)
    #for (I, 0, 2)
      #local Swing = 11*sin(pi*(Frame/2 + I + Hand/2 + .25));
      union {
        Leg(<0,8,0>, <66,20,0>, <124,0,(I-.6)*16>, 9, Trim)
        Block(<38,24,0>, 20, 8, 4, 2, Coat*1.2)
        rotate y*(Swing + 14 - I*19) translate <48,0,I*34-34> scale <Hand,1,1>
      }
    #end
  #end
#end

#macro ManticoreClaw(Hand)
  Rusty()
  union {
    Pipe(<-22,4,62>, <2,6,26>, 7, Steel*.5)
    sphere { <-22,6,62>, 12 Paint(Gun*1.4) }
    Hull(array[4] { <13,20,44>, <27,26,22>, <31,27,-8>, <27,24,-28> }, Trim, Coat*1.2)
    Core(<0,28,2>, 9, Hot)
    box { <-22,8,-36>, <22,17,-27> texture { Hazard } }
    Barrel(<-2,8,-30>, -30, 4)
    Quad(<10,20,-30>, <31,13,-24>, <34,10,-62>, <17,17,-60>, 2, Trim)
    Plate(array[3] { <17,17,-61>, <34,10,-63>, <2,7,-100> }, 1.6, Trim)
    Plate(array[4] { <-12,18,-32>, <-28,12,-27>, <-28,9,-56>, <-12,7,-82> }, 1.8, Trim)
    #for (Z, -66, -42, 8)
      Plate(array[3] { <17,12,Z+4>, <17,12,Z-4>, <6,10,Z-3> }, .4, Brass)
    #end
    scale <Hand,1,1>
  }
#end

// The tail, arched over the back. The pivot is on its bulb.
#macro ManticoreSting()
  Rusty()
  #for (I, 0, 3)
    #local At = <0, 10+I*7, 106-I*24>;
    sphere { At - y*12, 14+I Paint(Gun) }
    Scute(At + <0,6,8>, 17+I*1.5, 18, Gun*1.6)
    Lamp(At + <0,10,-1>, 1.4, 5, Hot)
    Mirror(Feather(At + <12,-6,-4>, 55, 22, 4, Trim, Trim))
  #end
  Hull(array[4] { <13,44,24>, <24,48,8>, <22,48,-12>, <9,43,-28> }, Trim, Trim)
  Core(<0,50,-1>, 9, Pink)
  Hull(array[2] { <7,42,-28>, <.8,34,-62> }, Brass, Brass)
#end

// Fold runs from 0, spread, to 3, closed along the back. The pivot is the shoulder.
#macro ManticoreWing(Hand, Fold)
  Rusty()
  union {
    #for (I, 0, 11)
      #local Fan = (4 + I*I*.78)*(1 - Fold/3) + 84*Fold/3;
      Feather(<14+I*(12.4-Fold*2.6), -I*.9, 6-I*2.6>, Fan, 92+I*1.6, 10.5, (I > 7 ? Gun*1.3 : Coat), Trim)
      Feather(<12+I*(12-Fold*2.6), 7-I*.6, -I*2.6>, Fan, 52, 8, Trim*.9, Coat*1.4)
    #end
    union {
      Greebles(<0,9,16>, <140,6,-12>, <140,6,-36>, <0,9,-22>, 60)
      Panels(<4,22,12>, <70,20,0>, <70,18,-32>, <4,20,-18>, 3, 1, Coat*1.2)
      Panels(<104,19,-8>, <160,10,-20>, <164,9,-38>, <104,17,-38>, 2, 1, Coat*1.2)
      Panels(<4,19,-19>, <88,17,-37>, <88,12,-52>, <4,14,-31>, 3, 1, Trim)
      Quad(<89,17,-37>, <164,9,-39>, <200,4,-38>, <89,12,-52>, 1.2, Trim)
      Feather(<88,10,-44>, 172, 30, 6, Brass, Brass)
      #for (X, 26, 62, 18)
        Barrel(<X,8,-26-X*.2>, -22, 2.4)
      #end
      scale <1-Fold*.12,1,1>
    }
    Core(<87*(1-Fold*.12),26,-16>, 11, Hot)
    Block(y*24, 15, 19, 8, 3, Gun*1.6)
    rotate -y*Fold*26 scale <Hand,1,1>
  }
#end

// ---- The Manticore's limbs. Each hangs from its hinge, at the origin.

#macro ManticoreArm()
  Rusty()
  Mirror(Pipe(<11,4,-8>, <9,4,-88>, 3.4, Steel*.6))
  Mirror(Feather(<12,6,-56>, 40, 26, 5, Trim, Trim))
  Hull(array[4] { <11,14,-10>, <18,18,-26>, <16,18,-52>, <9,14,-76> }, Trim, Coat*1.2)
  Core(y*18, 8, Hot)
#end

#macro ManticorePincer(Hand)
  union { ManticoreClaw(Hand) translate <22*Hand,0,-62> scale 1.05 rotate y*Hand*8 }
#end

#macro ManticoreVertebra()
  Rusty()
  Pipe(<0,2,4>, <0,2,-58>, 8, Steel*.4)
  Mirror(Feather(<15,6,-24>, 52, 27, 6, Trim, Trim))
  Hull(array[4] { <12,16,8>, <22,22,-8>, <21,22,-30>, <12,17,-48> }, Coat*1.3, Coat*1.2)
  Scute(<0,25,-28>, 17, 13, Trim)
  Vent(<0,24,-12>, 3, 7.5, Hot)
#end

#macro ManticoreBarb()
  Rusty()
  Mirror(union {
    Feather(<20,10,-40>, 158, 44, 6, Trim, Brass)
    Feather(<20,8,-22>, 60, 26, 6, Trim, Trim)
  })
  Hull(array[4] { <12,20,8>, <28,26,-14>, <27,26,-38>, <11,21,-60> }, Trim, Coat*1.2)
  Core(<0,29,-26>, 11, Pink)
  Hull(array[2] { <9,20,-58>, <.8,12,-104> }, Brass, Brass)
#end
