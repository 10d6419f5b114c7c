// The Station's guard, in black lacquer and gold. The halberd is nose up, the rest nose down.

#declare Jet   = <.022,.022,.032>;
#declare Gold  = <.8,.4,.035>;
#declare Gilt  = <.92,.54,.1>;
#declare Ruby  = <1.6,.07,.04>;
#declare Frost = <.25,1,1.4>;

// ---- Round work. Angles run clockwise from up the screen.

#macro Polar(Radius, Angle, High) vrotate(<0,High,Radius>, y*Angle) #end

// Count plates between two angles. Inner and Outer are <radius, height>.
#macro Arc(Inner, Outer, From, To, Count, Bevel, Tint)
  #local Gap = degrees(.35/Outer.u);
  #for (I, 0, Count-1)
    #local A = From + (To - From)*I/Count + Gap;
    #local B = From + (To - From)*(I+1)/Count - Gap;
    Quad(Polar(Inner.u, A, Inner.v), Polar(Outer.u, A, Outer.v),
         Polar(Outer.u, B, Outer.v), Polar(Inner.u, B, Inner.v), Bevel, Tint*Between(.85, 1.1))
  #end
#end

#macro Hoop(Radius, Thickness, High)
  torus { Radius, Thickness translate y*High Paint(Gilt) }
#end

#macro Studs(Radius, High, Count, Size)
  #for (I, 1, Count)
    sphere { Polar(Radius, (I - .5)*360/Count, High), Size Paint(Gilt) }
  #end
#end

// A ridged blade from Root to Tip, widest a third of the way along.
#macro Blade(Root, Tip, Half, Tint)
  #local Waist = Root + (Tip - Root)*.35;
  #local Across = vnormalize(vcross(Tip - Root, y))*Half;
  #for (Hand, -1, 1, 2)
    Plate(array[3] { Root, Waist + Across*Hand - y*Half*.6, Tip }, .25, Tint)
  #end
#end

#macro Cog(At, Radius, Teeth, Tint)
  union {
    torus { Radius*.8, Radius*.15 scale <1,.5,1> }
    cylinder { -y, y*2, Radius*.2 }
    #for (I, 1, Teeth)
      box { <-1.3*Radius/Teeth,-2,Radius*.85>, <1.3*Radius/Teeth,.6,Radius*1.1> rotate y*I*360/Teeth }
    #end
    #for (Angle, 0, 300, 60)
      cylinder { 0, z*Radius*.8, Radius*.06 rotate y*Angle }
    #end
    Paint(Tint) translate At
  }
#end

#macro Eye(At, Radius, Tint)
  cylinder { At - y*6, At, Radius*1.45 Paint(Dark) }
  torus { Radius*1.2, Radius*.17 translate At Paint(Gilt) }
  Plasma(At, Radius, Tint)
#end

// A gold-rimmed block with a black face.
#macro Plinth(At, X, Z, Cut)
  Block(At, X, Z, Cut, 2, Gold)
  Block(At + y*2.5, X-3.4, Z-3.4, Cut*.85, 1.5, Jet*1.4)
#end

// ---- Small craft

// Frame runs from 0 to 3 through a third of a turn.
#macro Nought(Frame)
  union {
    torus { 24, 6.5 scale <1,.6,1> Paint(Jet) }
    #for (Angle, 0, 240, 120)
      Arc(<19,7>, <32,3>, Angle+22, Angle+98, 3, 1.4, Gold)
      Pipe(Polar(6, Angle, 2), Polar(21, Angle, 2), 1.6, Steel*.5)
      sphere { Polar(25, Angle, 4), 2.6 Glow(Ruby) }
    #end
    rotate y*Frame*30
  }
  cylinder { 0, y*5, 9 Paint(Jet) }
  Plasma(y*5, 6.5, Ruby)
#end

// Frame runs from 0 to 3 through a quarter of a turn.
#macro Saltire(Frame)
  #for (Angle, 45, 315, 90)
    union {
      Quad(<-7,4,4>, <7,4,4>, <9,2,27>, <-9,2,27>, 1.6, Jet*1.3)
      Plate(array[3] { <-11,4,24>, <11,4,24>, <0,2,38> }, 1.8, Gold)
      Blade(<0,9,6>, <0,7,26>, 3.2, Gilt)
      rotate y*(Angle + Frame*22.5)
    }
  #end
  Eye(y*10, 6, Ruby)
#end

#macro Halberd()
  Mirror(union {
    Quad(<3,1,2>, <22,0,8>, <22,0,-12>, <3,1,-18>, 1.4, Jet*1.5)
    Blade(<23,6,-24>, <19,4,24>, 6.5, Gold)
    Lamp(<12,3.4,-5>, 1.1, 5, Ruby)
    Blade(<4,5,-14>, <13,4,-33>, 3, Gold)
  })
  Hull(array[4] { <2,6,18>, <6.5,9,4>, <7.5,10,-10>, <5,8,-22> }, Gold, Jet*1.5)
  Blade(<0,9,10>, <0,6,37>, 4.4, Gilt)
  sphere { 0, 1 scale <2.6,2,5> translate <0,10.4,-3> Glow(Ruby) }
  Engine(<0,2,-20>, -9, 4.8, Hot)
#end

// ---- Medium craft

// Stage runs from 0 (shield closed over the guns) to 2 (swung aside).
#macro Pavise(Stage)
  Mirror(union {
    Engine(<13,4,26>, 16, 7, Hot)
    Panels(<8,10,32>, <36,5,22>, <36,5,-2>, <8,10,-12>, 2, 1, Jet*1.6)
    Blade(<30,11,2>, <42,8,46>, 6, Gold)
    Barrel(<9,4,-10>, -26, 2.6)
    union {
      Arc(<20,24>, <46,13>, 100, 180, 3, 1.6, Jet*1.5)
      Arc(<42,17>, <53,9>, 96, 180, 5, 1.6, Gold)
      Arc(<16,26>, <22,25.5>, 100, 180, 3, .8, Gold)
      #for (Angle, 113, 170, 27)
        Blade(Polar(24, Angle, 27), Polar(42, Angle, 19), 3, Gilt)
      #end
      rotate -y*Stage*24 translate x*Stage*2
    }
  })
  Hull(array[3] { <6,14,36>, <12,17,20>, <13,17,6> }, Gold, Jet*1.6)
  Eye(y*19, 10, (Stage ? Ruby : Frost*.6))
#end

// A flying keep, with a gun on each of its four sides.
#macro Rook()
  Greebles(<-44,0,44>, <44,0,44>, <44,0,-44>, <-44,0,-44>, 50)
  #for (Angle, 0, 270, 90)
    union {
      Mirror(Barrel(<7,4,44>, 28, 3))
      Panels(<-24,14,32>, <24,14,32>, <20,7,56>, <-20,7,56>, 3, 1, Jet*1.7)
      Quad(<-21,9,53>, <21,9,53>, <17,6,60>, <-17,6,60>, 1.2, Gold)
      union {
        cylinder { 0, y*14, 14 Paint(Jet) }
        Arc(<1,25>, <14,15>, 0, 360, 8, .6, Gold)
        sphere { y*25, 2.6 Glow(Ruby) }
        translate <43,0,43>
      }
      rotate y*Angle
    }
  #end
  cylinder { 0, y*22, 37 Paint(Jet) }
  Arc(<17,23>, <28,24>, 0, 360, 12, .8, Jet*2)
  #for (Angle, 8, 353, 45)
    Arc(<27,32>, <39,30>, Angle, Angle+29, 1, 2, Gold)
  #end
  Eye(y*26, 12, Ruby)
#end

// ---- Installations

// Stage runs from 0 (flush with the deck) to 3 (guns run out).
#macro Sentry(Stage)
  Plinth(0, 36, 36, 14)
  cylinder { 0, y*4.5, 26 Glow(Ruby*(.08 + Stage*.03)) }
  Hoop(27, 1.6, 5)
  #if (Stage)
    union {
      #for (Angle, 0, 300, 60)
        object { Barrel(<0,10,8>, 8 + Stage*6.5, 2.6) rotate y*Angle }
      #end
      Arc(<8,19>, <17,12>, 30, 390, 6, 1, Gold)
      Eye(y*20, 7, Ruby)
      scale .55 + Stage*.15
    }
  #end
  #if (Stage < 3)
    Arc(<1.5 + Stage*9, 12>, <26,7>, 0, 360, 6, .9, Jet*2.4)
  #end
#end

// Stage runs from 0 (doors shut) to 3 (bay open and lit).
#macro Hangar(Stage)
  Plinth(0, 62, 48, 12)
  box { <-36,0,-40>, <36,4.4,30> Glow(Hot*.05) }
  box { <-36,0,-48>, <36,5,-39> texture { Hazard } }
  #for (Z, -30, 24, 13)
    Mirror(Quad(<0,5,Z-6>, <13,5,Z+3>, <13,5,Z+7>, <0,5,Z-2>, .2, Gilt))
    Mirror(Lamp(<24,6,Z>, 1.8, 2.6, Hot))
  #end
  Mirror(union {
    #local Edge = .4 + Stage*10;
    Panels(<Edge,13,30>, <38,11,30>, <38,11,-38>, <Edge,13,-38>, (Stage < 2 ? 2 : 1), 3, Jet*1.8)
    Quad(<Edge,15,30>, <Edge+5,15,30>, <Edge+5,15,-38>, <Edge,15,-38>, 1, Gold)
    union {
      Hull(array[4] { <7,16,42>, <11,20,28>, <11,20,-26>, <6,15,-44> }, Gold, Jet*1.8)
      Vent(<0,21,0>, 2.6, 12, Ruby*.8)
      translate x*48
    }
  })
  Plinth(<0,14,38>, 30, 9, 4)
  Lamp(<0,18.4,38>, 16, 1.4, Ruby)
#end

// The post of a laser fence, with a lens to either side.
#macro Pylon()
  Plinth(0, 25, 32, 13)
  Mirror(union {
    Blade(<12,12,12>, <40,9,9>, 4.5, Gold)
    Blade(<12,12,-12>, <40,9,-9>, 4.5, Gold)
    Pipe(<8,8,0>, <28,8,0>, 4, Steel*.5)
    sphere { <30,8,0>, 4.4 Glow(Ruby) }
  })
  Blade(<0,15,8>, <0,9,38>, 6, Gold)
  Blade(<0,15,-8>, <0,9,-38>, 6, Gold)
  #for (Coil, 0, 2)
    Hoop(16 - Coil*3.4, 1.3, 12 + Coil*5)
  #end
  cone { 0, 18, y*22, 8 Paint(Jet) }
  Plasma(y*23, 7.5, Ruby)
#end

// A rack of three charged cells.
#macro Capacitor()
  Plinth(0, 44, 30, 10)
  #for (X, -25, 25, 25)
    union {
      cylinder { -z*16, z*16, 7.5 Glow(Hot*.55) }
      #for (Z, -9, 9, 6)
        torus { 8, 1.5 rotate x*90 translate z*Z Paint(Jet*2) }
      #end
      cone { z*14, 10, z*23, 7.5 Paint(Gilt) }
      cone { -z*14, 10, -z*23, 7.5 Paint(Gilt) }
      translate <X,10,0>
    }
  #end
#end

// ---- The Orrery, the mid-boss: a clock face with a sun that opens

#macro Orrery(Open)
  #for (Angle, 0, 330, 30)
    Blade(Polar(88, Angle, 4), Polar((mod(Angle, 90) ? 128 : 146), Angle, 0), 11, Gold)
    Pipe(Polar(40, Angle+15, -4), Polar(92, Angle+15, -4), 2.4, Steel*.5)
    sphere { Polar(113, Angle+15, 2), 3 Glow(Ruby) }
  #end
  cylinder { -y*14, -y*12, 100 Paint(Dark) }
  torus { 62, 2 translate -y*9 Glow(Hot*(.3 + .7*Open)) }
  #for (Angle, 0, 300, 60)
    Cog(Polar(62, Angle, 5), 21, 12, Gold)
    Cog(Polar(66, Angle+30, 0), 14, 9, Steel)
  #end
  torus { 96, 15 scale <1,.3,1> translate y*6 Paint(Dark) }
  #for (Hour, 0, 11)
    #if (!Open | mod(Hour, 3) != 1)
      Arc(<83,17>, <108,11>, Hour*30 - 15, Hour*30 + 15, 2, 1.5, Jet*1.7)
      #for (Stroke, -mod(Hour, 3), mod(Hour, 3), 2)
        Arc(<89,18>, <103,14.8>, Hour*30 + Stroke*2.2 - 1.4, Hour*30 + Stroke*2.2 + 1.4, 1, .4, Gilt)
      #end
    #else
      Wound(Polar(96, Hour*30, 12), 10)
    #end
  #end
  Hoop(82, 2.6, 16)
  Hoop(109, 2.2, 11)
  Studs(82, 18, 36, 1.8)
  #for (Angle, 0, 337.5, 22.5)
    Blade(Polar(30, Angle, 24), Polar((mod(Angle, 45) ? 52 : 66), Angle, 19), 6, (mod(Angle, 45) ? Jet*2 : Gilt))
  #end
  Eye(y*28, 26, Hot)
  #if (!Open)
    Arc(<9,50>, <30,34>, 0, 360, 8, 1.4, Jet*2)
    Hoop(9.5, 2, 50)
  #end
#end

#macro Planet()
  sphere { 0, 21 Paint(Jet*1.6) }
  torus { 29, 3.6 scale <1,.4,1> rotate x*28 rotate -y*25 Paint(Gold*.7) }
  torus { 23.5, 1.1 rotate x*28 rotate -y*25 Glow(Hot*.8) }
  #for (Angle, 0, 120, 60)
    torus { 20.6, 1 rotate x*90 rotate y*Angle Paint(Gold) }
  #end
  Eye(y*22, 7, Ruby)
#end

// ---- The Warden, the boss: a crowned mask between two ranks of organ pipes

#declare Masked = 0;
#declare Broken = 2;

#macro OrganPipe(Foot, Length, Radius, Tint)
  union {
    cone { 0, Radius*.35, z*20, Radius }
    cylinder { z*20, z*Length, Radius }
    Paint(Tint) translate Foot
  }
  union {
    cylinder { z*(Length-9), z*(Length-6), Radius*1.12 Paint(Jet) }
    cylinder { z*(Length-2), z*Length, Radius*1.15 Paint(Gilt) }
    Block(<0,Radius-.4,29>, Radius*.6, 7, Radius*.4, .5, Dark)
    Lamp(<0,Radius+.6,26>, Radius*.4, 2, Ruby)
    translate Foot
  }
#end

#macro WardenHalf(State)
  Greebles(<0,0,96>, <132,0,62>, <132,0,-34>, <0,0,-96>, 190)
  Torn(<126,3,58>, <126,3,-30>, x*18, 12)
  // The crown
  #for (I, 0, 4)
    #local Angle = 8 + I*15;
    #local Snapped = (State = Broken & mod(I, 2));
    Blade(Polar(70, Angle, 14) + z*16, Polar((Snapped ? 120 : 158 - I*4), Angle, 8) + z*16, 11,
          (mod(I, 2) ? Jet*2 : Gold))
    Pipe(Polar(80, Angle+7.5, 2) + z*16, Polar(128, Angle+7.5, 2) + z*16, 1.8, Brass)
    sphere { Polar(130, Angle+7.5, 3) + z*16, 3.2 Glow(Ruby) }
  #end
  union {
    Arc(<66,30>, <96,20>, 0, 84, 5, 1.8, Jet*1.7)
    Arc(<94,22>, <103,17>, 0, 84, 7, 1.2, Gold)
    #for (Angle, 8.4, 80, 16.8)
      Blade(Polar(72, Angle, 33), Polar(92, Angle, 26), 3.4, Gilt)
    #end
    translate z*16
  }
  // The shoulder and the robe
  #if (State = Broken)
    Torn(<62,14,18>, <52,12,-70>, x*46, 14)
  #else
    Panels(<62,26,22>, <128,14,26>, <128,12,-18>, <58,24,-40>, 3, 2, Jet*1.8)
    Quad(<58,25,-41>, <130,13,-19>, <126,9,-32>, <54,20,-56>, 2, Gold)
    Vent(<100,21,4>, 5, 9, Ruby*.8)
  #end
  #for (I, 0, (State = Broken ? 1 : 2))
    Blade(<46 + I*22, 17 - I*5, -40 + I*8>, <50 + I*27, 8 - I*4, -162 + I*36>, 15 - I, (I = 1 ? Gold : Jet*2))
  #end
  Pipe(<47,19,-70>, <49.5,12,-140>, 1.6, Gilt)
  Barrel(<20,4,-112>, -42, 4.4)
#end

// The breastplate bears the Warden's game.
#macro Board(State)
  Plinth(<0,22,-84>, 39, 39, 8)
  Blade(<0,18,-108>, <0,10,-170>, 15, Gold)
  #for (Cell, 0, 8)
    #local At = <(mod(Cell, 3) - 1)*21, 27, -84 + (div(Cell, 3) - 1)*21>;
    #local Light = (State = Broken ? Hot*.5 : Frost);
    #if (mod(Cell, 4) = 0)
      torus { 5.4, 1.4 translate At Glow(Light) }
    #elseif (Cell = 2 | Cell = 3 | Cell = 7)
      union { Mirror(cylinder { <-5,0,-5>, <5,0,5>, 1.4 }) translate At Glow(Ruby) }
    #end
  #end
  #for (Angle, 0, 270, 90)
    cylinder { <10.5,27,-32>, <10.5,27,32>, 1.2 rotate y*Angle translate -z*84 Paint(Gilt) }
  #end
#end

// Half of the mask, which slides aside from the eye.
#macro Visor()
  Quad(<.5,62,52>, <30,54,44>, <46,50,14>, <.5,68,4>, 1.6, Gold)
  Quad(<.5,68,-5>, <45,50,3>, <32,52,-30>, <.5,62,-52>, 1.6, Gold)
  Quad(<7,67.4,14>, <38,55,20>, <30,56.6,34>, <7,66,26>, 1, Jet*1.6)
  #for (I, 0, 2)
    Blade(<7 + I*10, 69 - I*4, -10 + I*2>, <5 + I*10, 66 - I*4, -42 + I*8>, 2.8, Jet)
  #end
#end

#macro Warden(State)
  #declare Burnt = (State = Broken);
  #for (Facing, -1, 1, 2)
    #declare Random = seed(7);
    #declare BurnShift = x*Facing*300;
    union { WardenHalf(State) scale <Facing,1,1> }
  #end
  Board(State)
  union {
    cylinder { 0, y*30, 66 Paint(Dark) }
    Arc(<46,40>, <64,33>, 0, 360, 16, 1.6, Jet*2)
    Hoop(65, 2.6, 33)
    Studs(56, 38, 16, 2.2)
    torus { 43, 1.4 translate y*38 Glow(Ruby) }
    Eye(y*36, 31, (State = Broken ? Hot : Ruby))
    #if (State != Broken)
      Mirror(union { Visor() translate <State*34, 0, 0> })
    #end
    translate z*16
  }
  #if (State = Broken)
    Wound(<-58,30,80>, 14)
    Wound(<76,29,58>, 12)
    Wound(<-92,12,-4>, 16)
    Wound(<98,12,8>, 13)
    Wound(<22,30,-100>, 12)
    Wound(<-44,42,-22>, 10)
  #end
#end

#macro Organ(Hand)
  union {
    Greebles(<-62,-4,44>, <52,-4,14>, <52,-4,-40>, <-62,-4,-40>, 50)
    #for (I, 0, 5)
      OrganPipe(<-40 + I*17, 8, -92 + I*9>, 206 - I*25, 7.8 - I*.3, (mod(I, 2) ? Gold : Gilt))
    #end
    Panels(<-52,24,30>, <56,18,18>, <56,18,-8>, <-52,24,-16>, 4, 1, Jet*1.8)
    Quad(<-52,25,37>, <58,19,24>, <58,19,18>, <-52,25,30>, 1.2, Gold)
    Quad(<-52,25,-16>, <58,19,-8>, <58,19,-14>, <-52,25,-23>, 1.2, Gold)
    Blade(<59,22,44>, <63,14,-84>, 9, Jet*2)
    Eye(<0,28,6>, 10, Ruby)
    scale <Hand,1,1>
  }
#end

// The seals that the Warden holds out: a nought and a cross.
#macro NoughtSeal()
  cylinder { -y*4, 0, 40 Paint(Dark) }
  Arc(<31,9>, <44,4>, 0, 360, 12, 1.5, Gold)
  Arc(<3,6>, <30,4>, 15, 375, 6, 1, Jet*1.5)
  torus { 18, 3.4 translate y*7 Glow(Frost) }
  Studs(37.5, 8, 12, 1.7)
#end

#macro CrossSeal()
  #for (Angle, 45, 315, 90)
    Blade(Polar(20, Angle, 4), Polar(62, Angle, 0), 11, Gold)
  #end
  Plinth(y*5, 35, 35, 9)
  Mirror(cylinder { <-17,10,-17>, <17,10,17>, 3.4 Glow(Ruby) })
#end

// ---- The officers

// A horse's armoured head, muzzle down.
#macro Knight()
  Mirror(union {
    Engine(<15,4,30>, 18, 7, Hot)
    Panels(<8,12,34>, <34,5,26>, <28,6,-4>, <8,12,-14>, 2, 1, Jet*1.6)
    Blade(<16,20,12>, <28,18,56>, 6, Gilt)
    #for (I, 0, 2)
      Blade(<24,8 - I,18 - I*12>, <56 - I*6,4,34 - I*26>, 6, (I = 1 ? Jet*2 : Gold))
    #end
    sphere { <13,18,-6>, 4 Glow(Ruby) }
    Barrel(<6,6,-44>, -18, 2.4)
  })
  Hull(array[5] { <8,20,36>, <17,24,14>, <15,22,-12>, <9,17,-34>, <11,14,-52> }, Gold, Jet*1.7)
  #for (I, 0, 3)
    Blade(<0,27 + I,-16 + I*14>, <0,29 + I,16 + I*14>, 4.5, Gilt)
  #end
#end

// A crown seen from above, with a gun under each of its eight points.
#macro Queen()
  cylinder { -y*6, 0, 70 Paint(Dark) }
  #for (Angle, 0, 315, 45)
    object { Barrel(<0,2,56>, 34, 3.2) rotate y*Angle }
    Blade(Polar(40, Angle + 22.5, 20), Polar(104, Angle + 22.5, 26), 12, Gold)
    sphere { Polar(100, Angle + 22.5, 28), 5.5 Paint(Bone*1.4) }
    Blade(Polar(20, Angle, 34), Polar(58, Angle, 22), 5, Gilt)
  #end
  Arc(<52,16>, <70,8>, 0, 360, 16, 1.4, Jet*1.8)
  Arc(<18,28>, <50,17>, 22.5, 382.5, 8, 1.2, <.3,.01,.04>)
  Hoop(51, 2.6, 18)
  Studs(61, 15, 24, 2)
  Eye(y*34, 14, Ruby)
#end

// ---- Limbs. Each hangs down the screen from its hinge.

// The Orrery is lapis and silver.
#macro Lapis()
  #declare Jet  = <.015,.04,.2>;
  #declare Gold = <.5,.54,.62>;
  #declare Gilt = <.78,.8,.86>;
#end

#macro ClockHand(Length)
  Blade(<0,4,26>, <0,4,-Length*.72>, 7, Gold)
  Mirror(Pipe(<4,2,-Length*.3>, <12,2,-Length*.62>, 1.4, Steel))
  torus { 11, 2.4 translate <0,6,-Length*.66> Paint(Gilt) }
  sphere { <0,6,-Length*.66>, 4 Glow(Hot) }
  Blade(<0,6,-Length*.72>, <0,6,-Length>, 11, Gilt)
#end

#macro WardenArm(Length)
  Mirror(Pipe(<11,2,-10>, <7,2,8 - Length>, 3, Steel*.6))
  Hull(array[4] { <10,14,14>, <19,18,-Length*.25>, <14,15,-Length*.6>, <9,11,-Length> }, Gold, Jet*1.8)
  Mirror(union { Blade(<12,12,-Length*.2>, <30,8,-Length*.7>, 5, Gold) })
  Cog(y*22, 15, 10, Gilt)
  sphere { y*24, 4.5 Glow(Ruby) }
#end

// ---- Scenery

// A girder that spans the field.
#macro Truss()
  #for (Edge, -34, 34, 68)
    Panels(<-520,6,Edge+8>, <520,6,Edge+8>, <520,6,Edge-8>, <-520,6,Edge-8>, 13, 1, Gun*1.5)
  #end
  #for (X, -480, 480, 80)
    Pipe(<X-40,0,-30>, <X,0,30>, 3.4, Steel*.4)
    Pipe(<X+40,0,-30>, <X,0,30>, 3.4, Steel*.4)
    Lamp(<X,9,34>, 5, 1.6, Frost*.6)
  #end
  Pipe(<-520,-6,8>, <520,-6,8>, 5, Brass*.6)
#end
