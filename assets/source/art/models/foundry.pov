// The Foundry's machines, in safety yellow and green enamel, and its bosses, each in its own paint.
// What has headings is nose up; the rest is nose down.

#declare Yellow = <.92,.55,.012>;
#declare Enamel = <.02,.36,.29>;
#declare Cobalt = <.035,.09,.5>;
#declare Ivory  = <.62,.6,.54>;
#declare Copper = <.8,.26,.08>;
#declare Iron   = <.075,.075,.095>;
#declare Bronze = <.62,.36,.11>;
#declare Rust   = <.13,.065,.045>;

// ---- Parts

// Molten metal, under a crust of slag that thickens towards the rim.
#macro Melt(At, Radius)
  cylinder {
    -y*4, 0, Radius
    pigment {
      average
      pigment_map {
        [2 cylindrical scale Radius*1.15
          color_map { [.1 rgb <.1,0,0>] [.45 rgb <1.3,.13,0>] [1 rgb <2,1,.2>] }]
        [1 crackle scale 9 turbulence .3 color_map { [0 rgb <1.8,.5,.04>] [.2 rgb <.05,0,0>] }]
      }
    }
    finish { ambient 0 diffuse 0 emission 1 }
    translate At
  }
#end

#macro Bolts(At, Radius, Count, Size)
  #for (I, 1, Count)
    sphere { x*Radius, Size rotate y*(I + .5)*360/Count translate At Metal(Steel*1.2) }
  #end
#end

#macro Gear(At, Radius, Teeth, Tint)
  union {
    cylinder { -y*5, -y, Radius*.8 Paint(Gun*.5) }
    torus { Radius*.74, Radius*.12 scale <1,.6,1> Paint(Tint) }
    #for (I, 1, Teeth)
      union {
        Block(x*Radius*.9, Radius*.14, Radius*1.6/Teeth, .6, .7, Tint)
        #if (mod(I, 2))
          box { <0,-2,-Radius*.07>, <Radius*.7,.5,Radius*.07> Paint(Tint*.8) }
        #end
        rotate y*I*360/Teeth
      }
    #end
    cone { 0, Radius*.26, y*3, Radius*.18 Metal(Steel) }
    translate At
  }
#end

// A band of warning stripes, broader than the kit's.
#macro Stripes(From, To)
  box { From, To texture { Hazard scale 1.7 } }
#end

// Fire behind bars.
#macro Grate(From, To)
  box { From, To - y*2 Glow(Hot*.9) }
  #for (X, From.x, To.x - 4, 8)
    box { <X, From.y, From.z>, <X + 4.5, To.y, To.z> Paint(Iron) }
  #end
#end

#macro Piston(From, To, Radius)
  cylinder { From, To, Radius*.6 Paint(White) }
  cylinder { From, From + (To - From)*.5, Radius Paint(Enamel) }
  cylinder { From + (To - From)*.46, From + (To - From)*.54, Radius*1.15 Metal(Brass) }
#end

// A lattice beam along x.
#macro Truss(From, To, Height, Half, Bays, Tint)
  #for (Edge, -Half, Half, 2*Half)
    Block(<(From + To)/2, Height, Edge>, (To - From)/2, 3.6, 1, 1.4, Tint)
  #end
  #for (I, 0, Bays-1)
    #local Way = (mod(I, 2) ? Half : -Half);
    cylinder {
      <From + (To - From)*I/Bays, Height-2, Way>, <From + (To - From)*(I+1)/Bays, Height-2, -Way>, 2.2
      Paint(Tint*.85)
    }
  #end
#end

// ---- Fliers

// Frame runs from 0 to 3 through the turn of one tooth.
#macro Sprocket(Frame)
  #for (Angle, 0, 315, 45)
    object {
      Quad(<-7,3,17>, <7,3,17>, <7,0,31>, <1,0,29>, 1.3, Yellow)
      rotate y*(Angle + Frame*11.25)
    }
  #end
  cone { y*2, 21, y*6, 17.5 Paint(Yellow) }
  cylinder { 0, y*6.5, 15.5 Paint(Dark) }
  torus { 11.5, 3.4 translate y*6 Paint(Enamel*1.3) }
  union { Bolts(y*9, 11.5, 8, 1.1) rotate y*Frame*11.25 }
  Plasma(y*8, 7, Hot)
#end

#macro Welder()
  Mirror(union {
    Pod(<21,6,14>, <8,8,23>, Enamel*1.3)
    cylinder { <21,6,20>, <21,6,25>, 8.3 Paint(White) }
    Engine(<21,6,33>, 9, 5, Hot)
    Pipe(<21,8,-8>, <17,8,-22>, 1.8, Brass)
    Pipe(<17,8,-22>, <4,8,-31>, 1.8, Brass)
    Quad(<27,4,16>, <39,0,8>, <37,0,-12>, <27,4,-2>, 1.3, Yellow)
  })
  Block(<0,6,10>, 16, 14, 4, 1, Gun)
  Plate(array[6] { <-10,14,24>, <10,14,24>, <16,14,4>, <9,12,-19>, <-9,12,-19>, <-16,14,4> }, 4, Yellow)
  Block(<0,16.5,-4>, 10, 5.5, 1.5, .8, Dark)
  Lamp(<0,17.6,-4>, 7.5, 2.6, Green*.7 + .25)
  Vent(<0,17.6,13>, 4, 4.5, Dark)
  Barrel(<0,6,-16>, -24, 3.4)
  cone { <0,6,-39>, 4.4, <0,6,-47>, 1.6 Metal(Brass) }
  sphere { <0,7,-47>, 2.4 Glow(Pink + .4) }
#end

// A fighter off the line too soon: one wing is skinned, the other is still ribs.
#macro Blank()
  Panels(<5,4,14>, <33,1,-12>, <33,1,-24>, <5,4,-18>, 2, 1, Yellow)
  Quad(<30,3,0>, <35,2,-10>, <35,2,-27>, <30,3,-26>, .8, Enamel*1.3)
  cylinder { <-5,3,14>, <-33,1,-12>, 1.7 Paint(White) }
  cylinder { <-5,3,-18>, <-33,1,-24>, 1.7 Paint(White) }
  #for (T, .25, 1, .25)
    cylinder { <-5-28*T,2,14-26*T>, <-5-28*T,2,-18-6*T>, 1.3 Paint(White*.8) }
  #end
  Pipe(<-6,0,-6>, <-30,0,-17>, 1.3, Brass)
  Hull(array[3] { <1.5,6,36>, <6,9,22>, <8,11,8> }, Yellow, Yellow)
  Block(<0,7,-2>, 7, 11, 2, 1, Gun)
  Plasma(<0,10,0>, 5.5, Hot)
  Hull(array[2] { <8.5,11,-8>, <7,10,-22> }, Enamel*1.3, Enamel*1.3)
  Engine(<0,3,-21>, -10, 5.5, Hot)
#end

// Tip runs from 0 (level) to 2 (pouring).
#macro Ladle(Tip)
  Mirror(union {
    Panels(<2,14,56>, <44,12,52>, <54,12,34>, <2,14,40>, 2, 1, Yellow)
    Engine(<55,8,30>, 20, 9, Hot)
    union {
      Hull(array[4] { <9,20,36>, <13,22,20>, <13,22,-18>, <6,18,-40> }, Yellow, Yellow)
      Vent(<0,23,12>, 3.5, 7.5, Hot*.6)
      Stripes(<-9,10,-20>, <9,23.5,-8>)
      translate x*56
    }
    cylinder { <30,16,0>, <47,16,0>, 7 Metal(Steel) }
  })
  union {
    difference {
      cone { -y*34, 27, y*8, 37 }
      cylinder { 0, y*9, 30 }
      Paint(Enamel)
    }
    torus { 34, 4.4 translate y*8 Paint(Enamel*1.3) }
    torus { 33.6, 2 translate -y*8 Metal(Steel) }
    torus { 29.5, 1.6 translate y*8 Paint(Dark) }
    Bolts(y*12, 34, 14, 1.5)
    Melt(y*6, 30)
    Quad(<-13,13,-28>, <13,13,-28>, <6,13,-48>, <-6,13,-48>, 1.5, Gun*1.6)
    Lamp(<0,15,-26 - Tip*7>, 2.5 + Tip, 4 + Tip*6, Hot + Tip*<.2,.3,.08>)
    rotate -x*Tip*17 translate y*16
  }
#end

// A rivet gun with a drum on each side.
#macro Riveter()
  Mirror(union {
    Quad(<8,4,26>, <40,0,34>, <34,0,6>, <8,4,-10>, 1.5, Yellow)
    Pod(<33,5,16>, <5,5,19>, Enamel*1.3)
    Gear(<17,12,2>, 13, 8, Brass)
    Barrel(<4.5,6,-14>, -38, 2.8)
  })
  Engine(<0,6,26>, 13, 8, Hot)
  Hull(array[4] { <8,14,30>, <12,17,14>, <11,16,-12>, <6,13,-26> }, Yellow, Enamel*1.3)
  Plasma(<0,18,2>, 6.5, <1.6,.1,.02>)
#end

// A flying hopper of cold iron, with a scoop.
#macro Stoker()
  Mirror(union {
    Engine(<44,6,26>, 16, 8, Hot)
    union {
      Hull(array[4] { <7,14,30>, <11,16,16>, <11,16,-14>, <5,12,-34> }, Enamel*1.3, Enamel*1.2)
      Stripes(<-8,6,-12>, <8,17.5,0>)
      translate x*45
    }
    Panels(<26,20,34>, <35,12,38>, <35,12,-22>, <26,20,-18>, 1, 2, Yellow)
    Quad(<1,10,-22>, <22,15,-22>, <31,12,-50>, <1,6,-46>, 1.5, White*.7)
    Piston(<30,17,-8>, <26,16,-40>, 3.4)
  })
  Block(<0,20,36>, 30, 6, 2, 2, Yellow)
  Block(<0,20,-20>, 28, 4, 1, 2, Yellow)
  Block(<0,8,8>, 28, 28, 2, 1, Dark)
  #for (I, 1, 30)
    Block(<Between(-20, 20), Between(10, 16), Between(-10, 25)>, 5, 5, 2.6, 2, Steel*Between(.3, .9))
  #end
#end

// ---- The building

// One bay of a sawtooth roof, 320 a side, which runs on past its tile. Kind 1 has fans.
#macro RoofBay(Kind)
  box { <-190,-30,-190>, <190,-20,190> Paint(Dark) }
  #for (Z, -240, 240, 160)
    #for (X, -200, 160, 40)
      #local Sheet = <.12,.14,.17>*Between(.75, 1.15) + Rust*pow(rand(Random), 4);
      Quad(<X,30,Z+46>, <X+39.5,30,Z+46>, <X+39.5,2,Z-72>, <X,2,Z-72>, .6, Sheet)
      #for (Rib, 5, 35, 10)
        cylinder { <X+Rib,29,Z+46>, <X+Rib,1,Z-72>, 2.4 Paint(Sheet) }
      #end
      #for (Pane, 10, 30, 20)
        Lamp(<X+Pane,14,Z+63>, 8, 10, <.62,.15,.02>*Between(.25, 1))
      #end
    #end
    box { <-190,0,Z+44>, <190,33,Z+50> Paint(Gun*1.3) }
    box { <-190,0,Z+76>, <190,12,Z+86> Paint(Gun*.6) }
  #end
  #if (Kind)
    #for (X, -70, 70, 140)
      cylinder { <X,0,68>, <X,34,68>, 35 Paint(Gun) }
      torus { 33, 3 translate <X,35,68> Paint(Gun*2) }
      cylinder { <X,0,68>, <X,35,68>, 30 Glow(<.3,.05,.01>) }
      Gear(<X,41,68>, 28, 14, Gun*1.4)
    #end
  #end
#end

// The glazed lantern on the roof, lit from below.
#macro Lantern()
  cylinder { -y*10, y*4, 122 Paint(Gun*.7) }
  #for (Angle, 0, 337.5, 22.5)
    union {
      Quad(<-22,6,121>, <22,6,121>, <18,16,100>, <-18,16,100>, 2, (mod(Angle, 45) ? Yellow : Enamel*1.2))
      cylinder { <0,16,102>, <0,44,30>, 3.4 rotate y*11.25 Paint(Gun*1.5) }
      rotate y*Angle
    }
  #end
  Melt(y*10, 100)
  torus { 100, 4 translate y*16 Metal(Steel) }
  torus { 68, 3.2 translate y*29 Paint(Gun*1.5) }
  Core(y*46, 20, Hot)
#end

// A length of overhead girder, longer than its tile. It hangs in the dark, above the lamps.
#macro Girder(Unused)
  Truss(-180, 180, 12, 26, 6, Rust*1.3)
  #for (X, -120, 120, 60)
    box { <X-2,8,-26>, <X+2,11,26> Paint(Rust) }
    Block(<X,14,(mod(X, 120) ? 26 : -26)>, 11, 6, 3, 1, Rust*1.6)
  #end
  Pipe(<-180,8,36>, <180,8,36>, 2, Steel*.3)
#end

// The same, running north and south.
#macro Runway(Unused)
  union { Girder(0) rotate y*90 }
#end

// The trolley that carries a crucible along a girder.
#macro Crane()
  difference { cone { -y*40, 34, -y*4, 46 } cylinder { -y*12, 0, 38 } translate -z*62 Paint(Gun*.5) }
  Melt(<0,-8,-62>, 38)
  Mirror(union {
    Block(<44,8,-34>, 5, 40, 2, 2, Rust*1.6)
    Block(<30,22,28>, 16, 7, 2, 2, Gun*.7)
    Block(<30,22,-28>, 16, 7, 2, 2, Gun*.7)
  })
  Block(y*24, 50, 24, 6, 3, Yellow*.22)
  Gear(<-24,32,0>, 18, 10, Gun*1.5)
  Vent(<22,28,0>, 14, 12, Dark)
#end

// A length of open furnace, longer than its tile.
#macro Hearth(Unused)
  box {
    <-140,-4,-40>, <140,0,40>
    pigment {
      average
      pigment_map {
        [3 gradient z scale 80 translate z*40 color_map { [0 rgb <.1,.003,0>] [.5 rgb <.75,.1,.005>] [1 rgb <.1,.003,0>] }]
        [1 crackle scale 16 turbulence .3 color_map { [0 rgb <1.8,.45,.03>] [.25 rgb <.05,0,0>] }]
      }
    }
    finish { ambient 0 diffuse 0 emission 1 }
  }
  #for (X, -120, 120, 40)
    Block(<X,8,44>, 19.5, 8, 2, 3, Gun*.9)
    Block(<X,8,-44>, 19.5, 8, 2, 3, Gun*.9)
    Block(<X,4,0>, 3, 40, 1, 1.5, Gun*.4)
  #end
#end

// ---- The shop floor

// Stroke runs from 0 (dies apart, the billet bare) to 2 (shut).
#macro Press(Stroke)
  Block(y*2, 56, 42, 9, 3, Gun*1.6)
  Stripes(<-44,0,-40>, <44,5,-32>)
  Stripes(<-44,0,32>, <44,5,40>)
  Block(y*5, 26, 25, 2, 1, Dark)
  Block(y*6, 15, 15, 2, 1, Dark)
  Melt(y*8, 14)
  Mirror(union {
    #for (Z, -17, 17, 34)
      Piston(<56,10,Z>, <8,10,Z>, 5.5)
    #end
    union {
      Block(<12,18,0>, 11.5, 29, 3, 3, Yellow)
      Block(<13,20.5,0>, 4.5, 17, 1.5, 1, Enamel*1.2)
      Lamp(<13,22,0>, 1.4, 8, Hot)
      translate x*(2 - Stroke)*9.5
    }
    Block(<53,17,0>, 6, 28, 2, 2, Enamel*1.2)
  })
#end

// A length of belt, longer than its tile. Frame runs from 0 to 3, as the slats move right.
#macro Conveyor(Frame)
  box { <-134,-4,-40>, <134,0,40> Paint(Dark) }
  #for (X, -136, 120, 16)
    Block(<X + Frame*4, 2, 0>, 7, 31, 1, 1.5, Gun*.9)
  #end
  #for (Z, -37, 37, 74)
    #for (X, -120, 120, 40)
      Block(<X,7,Z>, 19.6, 4.5, .5, 1.5, Enamel*.55)
      Lamp(<X,9,Z>, 3, 1, Hot*.6)
    #end
  #end
#end

// ---- The mazes

// Sides is the sum of 1, 2, 4 and 8 for walls to the north, east, south and west. They run on
// past the cell, which is cut out of the render.
#macro MazeWall(Sides)
  #local Concrete = <.2,.215,.24>;
  #for (Way, 0, 3)
    #if (mod(div(Sides, pow(2, Way)), 2))
      union {
        Mirror(union {
          Quad(<11,12,16>, <22,2,16>, <22,2,56>, <11,12,56>, .5, Concrete)
          cylinder { <5,13,16>, <5,13,56>, 2.6 Metal(Steel*.8) }
        })
        box { <-11,0,16>, <11,11,56> Paint(Gun*.5) }
        box { <-1,0,16>, <1,12,56> Glow(Cyan*.22) }
        box { <-11,0,41>, <11,16.5,47> Paint(Concrete*1.2) }
        rotate y*Way*90
      }
    #end
  #end
  Block(y*12, 26, 26, 7, 7, Concrete*1.15)
  Block(y*18, 13, 13, 4, 1.5, Concrete*.7)
  Bolts(y*17.5, 21, 4, 1.8)
  Vent(y*19.6, 6, 6, Dark)
#end

// Bare is 0 with the lock capped, and 1 with it open to fire.
#macro MazeGate(Bare)
  Block(y*2, 41, 41, 12, 2, Gun*1.3)
  Block(y*7, 36, 36, 10, 2, White*.9)
  Mirror(union {
    Stripes(<1.5,0,-27>, <31,11,27>)
    #for (Z, -33, 33, 66)
      Block(<29,12,Z*.92>, 8, 7, 2, 2, Red*1.5)
    #end
  })
  Lamp(y*9, 1.5, 30, Hot)
  cylinder { 0, y*13, 15 Paint(Dark) }
  torus { 13, 3 translate y*13 Paint(Red*1.6) }
  #if (Bare)
    Plasma(y*15, 12, Hot*1.3)
  #else
    Mirror(Block(<6,17,0>, 5.4, 11, 4, 2, White*.8))
  #end
#end

// A gate that the player shuts. State is 0 while it winds back, 1 when its trigger is set, and 2 shut.
#macro Sluice(State)
  #if (State = 2)
    Block(y*6, 42, 42, 6, 3, White*.8)
    Mirror(union {
      Panels(<1,12,34>, <34,10,34>, <34,10,-34>, <1,12,-34>, 1, 1, Red*1.6)
      Block(<17,15,0>, 16, 7, 1, 2, White)
    })
  #else
    Mirror(union {
      Block(<37,10,0>, 7, 42, 3, 2, White*.8)
      #for (Z, -26, 26, 26)
        Block(<28,6,Z>, 5, 8, 3, 1, Red*1.6)
        Lamp(<37,12.5,Z>, 2.6, 8, (State ? Green : Dark))
      #end
    })
    torus { 19, 2.6 Paint(White*(.25 + State*.7)) }
    #if (State) Plasma(y*2, 15, Green) #else cylinder { -y, y, 15 Paint(Gun*.5) } #end
  #end
#end

#macro GunCarriage()
  Mirror(union {
    Block(<22,6,0>, 6, 17, 2, 2, Dark*3)
    Quad(<2,16,-6>, <26,10,-2>, <22,6,-17>, <2,12,-21>, 1.5, Red*1.6)
    Barrel(<6,14,8>, -52, 3.8)
  })
  Block(<0,18,8>, 14, 16, 4, 3, Red*1.6)
  Plasma(<0,21,8>, 7.5, Pink)
#end

// Its hitch is on the pivot, and it trails muzzle last.
#macro TowedGun()
  Mirror(Pipe(<0,4,-24>, <14,4,-58>, 2.4, Steel))
  union { GunCarriage() translate -z*68 }
#end

// The same gun, with its legs spread.
#macro SiegeGun()
  #for (Angle, 45, 315, 90)
    union {
      Block(<0,0,28>, 5, 20, 1, 2, White*.8)
      Block(<0,3,45>, 9, 6, 3, 2, Red*1.6)
      rotate y*Angle
    }
  #end
  TurretRing(y*2, 26)
  union { GunCarriage() scale 1.2 }
#end

// A roof over one cell, from under which hunters drive.
#macro Garage()
  Block(y*8, 42, 42, 8, 3, Gun*1.4)
  Mirror(union {
    Panels(<1,24,36>, <38,14,36>, <38,14,-26>, <1,24,-26>, 2, 2, Enamel*1.2)
    Lamp(<33,18,-33>, 4, 4, <1.6,.08,.02>)
  })
  Stripes(<-27,0,-42>, <27,16,-28>)
  Block(<0,27,6>, 13, 22, 4, 2, Yellow)
  Vent(<0,29,6>, 6, 13.5, Hot*.7)
#end

#macro Strongbox()
  Block(y*2, 33, 29, 7, 3, White)
  Block(y*5, 25, 21, 3, 1, Dark)
  #for (X, -15, 15, 15)
    #for (Z, -10, 10, 20)
      Block(<X,8,Z>, 6.6, 9, 1, 2.6, <1.3,.8,.1>)
    #end
  #end
  Mirror(Lamp(<29,6,0>, 1.5, 12, Green))
#end

#macro Hunter()
  Mirror(union {
    #for (Z, -28, 16, 4)
      Block(<21,3,Z>, 6, 1.7, .4, .6, Gun*1.2)
    #end
    Panels(<13,10,14>, <25,6,10>, <25,6,-18>, <13,10,-24>, 1, 2, Yellow)
    Plate(array[4] { <11,8,14>, <24,6,11>, <21,4,27>, <10,3,38> }, 1.5, White)
    Lamp(<5.5,15.5,11>, 3, 1.8, <1.6,.08,.02>)
  })
  Barrel(<0,7,12>, 21, 3)
  Plate(array[6] { <-8,12,18>, <8,12,18>, <14,13,2>, <11,12,-26>, <-11,12,-26>, <-14,13,2> }, 3, Yellow)
  Stripes(<-8,0,-22>, <8,15.6,-10>)
  Core(<0,17,-1>, 4.6, <1.5,.06,.02>)
#end

#macro Scout()
  Mirror(union {
    #for (Z, -13, 9, 22)
      cylinder { <0,2,Z>, <15,2,Z>, 1.6 Metal(Steel) }
      Pod(<16,3,Z>, <3.8,5,7.5>, White*.8)
    #end
    cylinder { <4,9,14>, <12,9,27>, .8 Paint(White) }
    sphere { <12,9,27>, 1.8 Glow(Green) }
  })
  superellipsoid { <.8,.8> scale <11.5,9,21> translate <0,5,-2> Paint(Enamel*1.7) }
  box { <-2,0,-20>, <2,14.2,0> Paint(White) }
  torus { 6.5, 1.6 translate <0,13,8> Paint(White) }
  Plasma(<0,13,8>, 5.8, Green)
#end

// ---- Lodestone, the mid-boss: a flying gantry crane with a magnet at each end

#macro Lodestone()
  Mirror(union {
    Pipe(<30,0,8>, <196,0,8>, 2.4, Steel)
    Pipe(<30,0,-6>, <196,0,-6>, 1.8, Brass)
    Truss(44, 194, 12, 22, 8, Ivory)
    union {
      Hull(array[5] { <8,20,62>, <16,24,44>, <17,24,0>, <16,24,-36>, <6,18,-58> }, Cobalt, Ivory*1.2)
      Stripes(<-11,0,-34>, <11,25.5,-18>)
      Vent(<0,25,20>, 4, 10.5, Hot*.7)
      Engine(<0,10,56>, 20, 10, Hot)
      translate x*202
    }
    Greebles(<0,6,78>, <74,6,60>, <74,6,-40>, <0,6,-66>, 60)
    Panels(<38,26,58>, <72,16,46>, <72,16,-30>, <38,26,-46>, 1, 3, Ivory*1.15)
    Gear(<68,30,4>, 22, 10, Copper)
    Pipe(<72,16,54>, <186,16,30>, 1.8, Steel)
    Engine(<46,10,62>, 24, 11, Hot)
    Barrel(<30,12,-52>, -38, 3.4)
    Panels(<2,34,44>, <36,30,42>, <36,30,24>, <2,34,32>, 1, 1, Cobalt)
    Block(<32,34,66>, 5, 22, 2, 2, Cobalt)
  })
  // The winch
  cylinder { <-28,20,66>, <28,20,66>, 15 Paint(Gun) }
  #for (X, -24, 24, 4)
    torus { 15, 1.9 rotate z*90 translate <X,20,66> Metal(Steel*1.1) }
  #end
  Block(y*30, 38, 34, 12, 4, Cobalt)
  Core(y*37, 16, Pink)
  Hull(array[4] { <32,34,-34>, <29,33,-56>, <22,29,-78>, <12,22,-92> }, Cobalt, Cobalt)
  Stripes(<-20,0,-48>, <20,35.5,-37>)
  Canopy(<0,28,-68>, 9, 11, Hot*.5)
#end

// A horseshoe wound with copper, poles down the screen.
#macro Magnet()
  difference {
    torus { 27, 13 scale <1,.7,1> }
    plane { z, 0 }
    Paint(Red*1.5)
  }
  Block(<0,11,29>, 13, 15, 4, 2.5, Cobalt)
  Plasma(<0,14,29>, 7, Pink)
  Mirror(union {
    cylinder { 0, -z*44, 13 scale <1,.7,1> translate x*27 Paint(Red*1.5) }
    #for (Z, -26, -2, 4)
      torus { 13.5, 2 rotate x*90 scale <1,.7,1> translate <27,0,Z> Paint(<.8,.3,.08>) }
    #end
    Block(<27,9,-47>, 13.5, 11, 2, 2.5, White)
    Lamp(<27,8,-60>, 10, 2, Pink)
  })
#end

// A jib that swings from the crane, with a magnet on its end.
#macro MagnetJib()
  union { Truss(6, 84, -4, 10, 5, Ivory) rotate y*90 }
  Gear(y*6, 20, 10, Copper)
  union { Magnet() scale .9 translate -z*104 }
#end

// ---- Mulciber, the boss: a flying forge with an anvil for a prow

#macro ForgeShoulder(State)
  #if (State < 2) Lamp(<0,34,30>, 26, 52, Hot) #end // it shows in the seams
  Greebles(<-44,20,96>, <44,20,80>, <44,20,-44>, <-44,20,-44>, 70)
  #if (State < 2)
    Panels(<-22,44,88>, <22,44,80>, <22,44,-24>, <-22,44,-24>, 1, 3, Iron)
    Panels(<23,44,80>, <46,28,66>, <46,28,-28>, <23,44,-24>, 1, 3, Iron*.9)
    Panels(<-46,30,84>, <-23,44,88>, <-23,44,-24>, <-46,30,-28>, 1, 3, Bronze*1.1)
    Vent(<0,46,44>, 11, 19.5, Hot*(.6 + State*.4))
    Block(<0,46,0>, 13, 13, 5, 2, Gun*1.5)
    Plasma(y*48, 7, Hot)
  #else
    Panels(<-22,44,88>, <22,44,80>, <22,44,40>, <-22,44,26>, 1, 2, Iron)
    Panels(<23,44,80>, <46,28,66>, <46,28,-8>, <23,44,10>, 1, 2, Iron*.9)
    Wound(<-8,34,0>, 20)
  #end
  Grate(<-42,10,-48>, <42,40,-29>)
  Engine(<-20,20,88>, 26, 13, Hot)
  Engine(<16,20,82>, 24, 11, Hot)
#end

#macro ForgeHalf(State)
  Greebles(<0,4,140>, <130,4,118>, <130,4,-70>, <0,4,-96>, 170)
  Greebles(<120,4,92>, <200,4,84>, <200,4,-16>, <120,4,-44>, 50)
  Gear(<152,16,-26>, 42, 14, Steel*1.1)
  Gear(<166,12,88>, 30, 10, Brass)
  // The runner that carries metal to the hammer
  Block(<130,26,26>, 68, 12, 2, 2, Gun*1.4)
  Lamp(<130,28.5,26>, 64, 4, Hot*(.6 + State*.25))
  #for (X, 84, 184, 20)
    Block(<X,31,26>, 3, 13, 1, 1, Bronze)
  #end
  Pipe(<70,24,50>, <196,24,54>, 4.4, Steel)
  Pipe(<70,22,4>, <196,24,4>, 3, Brass)
  union { ForgeShoulder(State) translate x*236 }
  // The back, and the seat of a stack
  Panels(<2,36,138>, <58,30,132>, <52,38,62>, <2,42,74>, 2, 2, Bronze*1.1)
  Vent(<26,41,104>, 9, 16.5, Hot*(.5 + State*.3))
  TurretRing(<96,18,92>, 27)
  Engine(<24,16,134>, 28, 15, Hot)
  Engine(<62,14,128>, 22, 11, Hot)
  // The cheek
  #if (State < 2)
    Panels(<64,36,-6>, <124,24,-6>, <118,20,-66>, <44,34,-66>, 3, 2, Iron)
  #else
    Panels(<100,28,-6>, <124,24,-6>, <118,20,-66>, <92,26,-66>, 1, 2, Iron)
    Wound(<74,24,-38>, 19)
    Wound(<40,44,112>, 14)
  #end
  #for (I, 0, 2)
    Barrel(<72 + I*18, 10, -64>, -34 + I*5, 3.6)
  #end
  // Half of the anvil: waist, face and horn
  Quad(<0,34,-60>, <46,26,-60>, <27,26,-108>, <0,34,-108>, 2, Bronze*1.1)
  Panels(<1,38,-108>, <58,36,-108>, <52,36,-150>, <1,38,-150>, 2, 1, Steel*.85)
  Plate(array[4] { <59,36,-108>, <112,26,-110>, <88,28,-132>, <53,36,-148> }, 3, Steel*.8)
  Grate(<0,0,-160>, <48,33,-150>)
#end

// State is 0 with the furnace barred, 1 with it open and 2 in meltdown.
#macro Mulciber(State)
  #declare Burnt = (State = 2);
  Mirror(union { ForgeHalf(State) })
  Block(<0,37,-100>, 9, 52, 2, 3, Gun)
  Lamp(<0,41,-104>, 3 + State*1.5, 48, Hot*(.6 + State*.3))
  cylinder { 0, y*40, 66 Paint(Dark) }
  #for (Angle, 0, 330, 30)
    union {
      Quad(<-12,52,48>, <12,52,48>, <18,40,71>, <-18,40,71>, 2, (mod(Angle, 60) ? Iron : Bronze*1.1))
      sphere { <0,48,61>, 2.4 Metal(Steel) }
      rotate y*Angle
    }
  #end
  torus { 47, 3 translate y*51 Metal(Steel) }
  Melt(y*46, 46)
  #if (State = 0)
    #for (X, -36, 36, 12)
      Block(<X,54,0>, 4.4, sqrt(47*47 - X*X), 2, 2, Gun*.6)
    #end
    Block(y*58, 46, 6, 2, 2, Iron)
  #else
    Core(y*54, 13 + State*5, Pink)
  #end
  #declare Burnt = false;
#end

// The head is on the pivot; the rods slide under the forge's shoulder.
#macro ForgeHammer()
  Mirror(union {
    cylinder { <22,0,30>, <22,0,176>, 5.5 Paint(White) }
    cylinder { <22,0,30>, <22,0,52>, 8.5 Paint(Bronze*1.1) }
    Panels(<22,24,32>, <50,22,32>, <50,22,-28>, <22,24,-28>, 1, 2, Iron)
    Block(<58,18,0>, 10, 38, 5, 4, Steel*.8)
    Grate(<24,0,-6>, <48,25.5,10>)
  })
  Block(<0,4,104>, 11, 72, 2, 4, Gun*1.8)
  #for (Z, 44, 168, 8)
    Block(<0,8,Z>, 6, 2, .5, 1, Brass)
  #end
  Block(y*12, 54, 36, 4, 2, Gun)
  Block(<0,24,2>, 21, 32, 5, 3, Bronze*1.15)
  Core(<0,30,2>, 9.5, Hot)
  Block(<0,16,-38>, 50, 9, 4, 3, Steel*.8)
  Lamp(<0,12,-48>, 44, 3, Hot*1.1)
#end

#macro ForgeStack()
  Block(0, 36, 36, 14, 4, Iron)
  difference {
    cone { 0, 30, y*24, 22 }
    cylinder { y*8, y*25, 17 }
    Paint(Bronze*1.2)
  }
  torus { 20, 3.4 translate y*24 Paint(White) }
  Bolts(y*9, 28, 12, 1.8)
  Melt(y*14, 16)
#end

// The upper arm. Its elbow is 124 from the shoulder.
#macro ForgeArm()
  Mirror(union {
    cylinder { <19,4,-14>, <15,4,-116>, 3.4 Metal(Steel*1.3) }
    cylinder { <19,4,-14>, <17,4,-64>, 6.5 Paint(Bronze) }
  })
  union {
    Hull(array[4] { <16,20,-10>, <16,22,-40>, <13,18,-96>, <11,14,-122> }, Iron*1.5, Iron*1.3)
    Vent(<0,22.5,-62>, 3.4, 22.5, Hot)
  }
  Gear(y*26, 33, 12, Bronze)
  Core(y*30, 10, Hot)
#end

// The forearm and its hammer, whose face is 164 from the elbow.
#macro ForgeSledge()
  Hull(array[3] { <13,16,-8>, <11,16,-60>, <14,16,-110> }, Bronze, Iron*1.4)
  #for (Z, -84, -36, 16)
    Block(<0,18,Z>, 15, 3.4, 1, 1.5, Steel*.8)
  #end
  Gear(y*22, 24, 10, Bronze)
  Plasma(y*24, 8, Hot)
  Lamp(<0,16,-130>, 46, 25, Hot)
  Mirror(union {
    Panels(<20,28,-100>, <46,24,-104>, <46,24,-154>, <20,28,-156>, 1, 2, Iron*1.4)
    Block(<56,22,-129>, 9, 34, 5, 4, Steel*.8)
  })
  Block(<0,30,-128>, 18, 30, 5, 3, Bronze)
  Core(<0,35,-128>, 9, Hot)
  Grate(<-46,6,-168>, <46,20,-157>)
#end
