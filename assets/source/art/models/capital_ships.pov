// The two great ships of the Coast: our carrier, bow up, and the battleship Leviathan, bow down.
// The battleship is too long for one picture, so it is cut into sections 640 units long that the game lays end to end.

#declare Armour = <.085,.1,.13>;
#declare Yellow = <.8,.52,.05>;

// ---- Parts of both

#macro Matt(Tint)
  texture { pigment { rgb Tint } finish { ambient 0 diffuse .8 } }
#end

// A line painted on a deck.
#macro Stripe(From, To, Half, Tint)
  cylinder { From*<1,0,1>, To*<1,0,1>, Half scale <1,.05,1> translate y*From.y Matt(Tint) }
#end

#macro Radome(At, Radius)
  cylinder { At - y*Radius*2, At - y*Radius*.4, Radius*1.15 Paint(Gun) }
  sphere { At, Radius Paint(White) }
#end

#macro Yard(At, Span, Tint)
  union {
    cylinder { -y*30, 0, 2.6 }
    cylinder { -x*Span, x*Span, 1.4 }
    cylinder { <-.6,-.1,.25>*Span, <.6,-.1,.25>*Span, 1.1 }
    cylinder { -z*Span*.4, z*Span*.5, 1.2 }
    Metal(Steel*1.4)
    translate At
  }
  sphere { At + x*Span, 2.2 Glow(Tint) }
  sphere { At - x*Span, 2.2 Glow(Tint) }
#end

#macro Lifeboat(At)
  Pod(At, <7,5,22>, <.85,.2,.03>)
  Pod(At + y*3, <4.2,3.4,13>, White*.8)
  #for (Z, -13, 13, 26)
    cylinder { At + <-12,7,Z>, At + <5,7,Z>, 1.1 Metal(Steel) }
  #end
#end

// ---- The battleship

#declare Planks = texture {
  pigment {
    gradient x scale 8
    pigment_map {
      [.13 rgb <.025,.02,.018>]
      [.13 cells scale <1,999,11> color_map { [0 rgb <.085,.06,.04>] [1 rgb <.135,.098,.064>] }]
    }
  }
  finish { ambient 0 diffuse .8 }
}

// Planking, a walk of armour plate and a red belt, through Stations <half width, 0, z> listed down the screen.
#macro HullSide(Stations)
  #for (I, 0, dimension_size(Stations, 1) - 2)
    #local A = Stations[I];
    #local B = Stations[I+1];
    #local InnerA = <max(A.x - 40, .1), 0, A.z>;
    #local InnerB = <max(B.x - 40, .1), 0, B.z>;
    #local RailA = <max(A.x - 14, .6), 0, A.z>;
    #local RailB = <max(B.x - 14, .6), 0, B.z>;
    #local Along = max(1, int((A.z - B.z)/52));
    mesh {
      triangle { A*z, InnerA, InnerB }
      triangle { A*z, InnerB, B*z }
      texture { Planks }
    }
    Quad(InnerA - y, A - y*8, B - y*8, InnerB - y, .2, Dark)
    Panels(InnerA + y*2, RailA + y*2, RailB + y*2, InnerB + y*2, 1, Along, Armour)
    Panels(RailA + y*5, A - y*4, B - y*4, RailB + y*5, 1, Along, Red*.9)
    cylinder { RailA + y*6, RailB + y*6, 1.7 Paint(Bone*1.2) }
    #for (J, .5, Along, 1)
      #local Post = InnerA + (InnerB - InnerA)*J/Along + <5,4,0>;
      cylinder { Post - y*2, Post + y*2, 2.2 Metal(Brass*.8) }
    #end
  #end
#end

#macro StraightSide()
  HullSide(array[2] { <240,0,321>, <240,0,-321> })
  Panels(<0,3,321>, <200,3,321>, <200,3,305>, <0,3,305>, 5, 1, Gun)
#end

// A platform for a secondary gun, standing out over the side.
#macro Sponson(At)
  union {
    Block(y*8, 46, 52, 24, 4, Armour*1.25)
    torus { 35, 2.4 translate y*12 Paint(Bone) }
    TurretRing(y*14, 22)
    Lamp(<0,12,45>, 9, 1.5, Hot)
    Lamp(<0,12,-45>, 9, 1.5, Hot)
    translate At
  }
#end

#macro Barbette(At, Radius)
  union {
    cylinder { 0, y*12, Radius + 10 Paint(Armour) }
    torus { Radius + 10, 4 scale <1,.3,1> translate y*12 texture { Hazard scale 2 } }
    cylinder { 0, y*13, Radius Matt(Dark) }
    torus { Radius, 3 translate y*13 Metal(Steel) }
    translate At
  }
#end

#macro Hatch(At, X, Z)
  Block(At + y*4, X, Z, 3, 1.5, Armour*1.3)
  torus { min(X, Z)*.4, 1.1 translate At + y*6 Metal(Brass) }
#end

#macro GunDeckHalf()
  StraightSide()
  // The armoured spine, with machinery in the trench beside it
  Greebles(<58,1,304>, <92,1,304>, <92,1,110>, <58,1,110>, 60)
  Greebles(<58,1,-110>, <92,1,-110>, <92,1,-320>, <58,1,-320>, 60)
  Pipe(<75,8,300>, <75,8,112>, 3, Brass)
  Pipe(<75,8,-112>, <75,8,-318>, 3, Brass)
  Panels(<0,24,304>, <58,16,304>, <58,16,110>, <0,24,110>, 2, 4, Armour)
  Panels(<0,14,-110>, <58,8,-110>, <58,8,-320>, <0,14,-320>, 2, 4, Armour)
  Vent(<28,23,240>, 11, 21, Hot*.7)
  Quad(<0,16,-262>, <50,11,-212>, <50,11,-190>, <0,16,-240>, .4, Red*1.1)
  Quad(<0,16,-228>, <50,11,-178>, <50,11,-170>, <0,16,-220>, .4, Bone*1.2)
  Sponson(<196,0,170>)
  Sponson(<196,0,-150>)
  Lifeboat(<212,10,10>)
  Radome(<128,14,-70>, 8)
  Pipe(<100,5,112>, <152,5,150>, 2.4, Steel)
  Pipe(<100,5,-112>, <152,5,-140>, 2.4, Steel)
  Block(<160,10,-262>, 12, 26, 3, 2, Red*.8)
  Hatch(<122,0,-250>, 14, 20)
  Hatch(<118,0,250>, 12, 12)
  #for (I, 0, 3)
    Warhead(<150 + I*9, 4, 46>, -64, 3.6, Red*1.3)
  #end
#end

#macro GunDeck()
  Mirror(union { GunDeckHalf() })
  Block(y*7, 120, 124, 66, 5, Armour*.8)
  Barbette(y*8, 76)
#end

#macro AnchorChain(From, To)
  #local Links = int(vlength(To - From)/7);
  #for (I, 0, Links)
    torus { 2.6, 1.2 scale <1,1,1.6> rotate z*70*mod(I, 2) translate From + (To - From)*I/Links Metal(Steel*.8) }
  #end
  cylinder { From - y*3, From + y*6, 13 Paint(Gun) }
  torus { 9, 2.4 translate From + y*7 Metal(Brass) }
  cylinder { To - y*3, To + y, 8 Matt(Dark) }
#end

#macro BowHalf()
  HullSide(array[8] {
    <240,0,321>, <234,0,230>, <216,0,130>, <184,0,20>, <140,0,-90>, <92,0,-186>, <44,0,-262>, <2,0,-320>
  })
  Panels(<0,3,321>, <200,3,321>, <200,3,305>, <0,3,305>, 5, 1, Gun)
  // The breakwater, and the ram
  Panels(<0,20,96>, <168,14,176>, <172,2,152>, <0,2,68>, 4, 1, Bone*1.1)
  Quad(<0,12,-170>, <26,5,-200>, <12,7,-290>, <0,14,-330>, 1.5, Bone*1.2)
  Quad(<0,1,-128>, <70,1,-66>, <82,1,-38>, <0,1,-104>, .3, Red*1.2)
  AnchorChain(<42,3,30>, <34,3,-166>)
  Sponson(<120,0,240>)
  Hatch(<104,0,50>, 12, 16)
  Panels(<0,14,304>, <58,8,304>, <44,8,150>, <0,14,126>, 1, 3, Armour)
  Vent(<24,15,250>, 10, 21, Hot*.7)
#end

#macro Bow()
  Mirror(union { BowHalf() })
#end

#macro Funnel(At)
  union {
    Block(y*34, 34, 54, 20, 7, Red*1.1)
    Block(y*41, 25, 44, 15, 2, Gun*.5)
    Vent(y*43, 14, 30, Hot*.8)
    translate At
  }
#end

#macro CitadelHalf()
  StraightSide()
  Greebles(<0,2,304>, <160,2,304>, <160,2,-196>, <0,2,-250>, 200)
  Panels(<104,22,290>, <152,8,280>, <152,8,-190>, <104,22,-170>, 2, 9, Bone*.7)
  Panels(<0,24,-196>, <102,22,-172>, <150,6,-194>, <0,6,-290>, 3, 1, Red)
  Panels(<20,24,290>, <84,22,290>, <84,22,-160>, <20,24,-184>, 2, 11, Armour*1.3)
  Greebles(<0,20,290>, <20,20,290>, <20,20,-184>, <0,20,-190>, 60)
  Greebles(<24,25,104>, <80,24,104>, <80,24,30>, <24,25,30>, 36)
  Pipe(<94,16,286>, <94,16,-166>, 3.6, Brass)
  Funnel(<46,6,176>)
  Radome(<126,28,60>, 13)
  Radome(<60,34,70>, 9)
  Sponson(<196,0,-170>)
  Sponson(<196,0,110>)
  Lifeboat(<212,10,-60>)
  Lifeboat(<212,10,0>)
  #for (Z, -130, 0, 26)
    Lamp(<128,19,Z>, 7, 1.6, Hot)
  #end
#end

#macro Citadel()
  Mirror(union { CitadelHalf() })
  Yard(<0,64,270>, 70, Hot)
#end

#macro SternHalf()
  HullSide(array[5] { <150,0,320>, <196,0,250>, <226,0,120>, <240,0,-60>, <240,0,-321> })
  Panels(<0,6,306>, <140,6,306>, <136,-3,322>, <0,-3,322>, 3, 1, Red*.9)
  Panels(<0,20,-130>, <110,14,-150>, <110,14,-320>, <0,20,-320>, 2, 2, Armour)
  Vent(<56,20,-240>, 16, 30, Hot*.6)
  Lifeboat(<212,10,-180>)
  Hatch(<150,0,-70>, 14, 20)
#end

#macro Stern()
  Mirror(union { SternHalf() })
  Block(<0,3,110>, 126, 150, 50, 1.5, Gun*.8)
  torus { 84, 4 scale <1,.1,1> translate <0,4.4,110> Matt(Yellow) }
  Mirror(box { <22,0,70>, <32,4.6,150> Matt(White) })
  box { <-22,0,105>, <22,4.6,115> Matt(White) }
#end

// Three guns, pointing down. In frame 1 they have recoiled.
#macro GreatTurret(Frame)
  cylinder { -y*6, 0, 70 Paint(Gun*.7) }
  #for (X, -30, 30, 30)
    Barrel(<X,10,-44 + 26*Frame>, -128, 7)
    Pod(<X,12,-56>, <12,11,20>, Gun*.7)
  #end
  Mirror(union {
    Panels(<44,28,52>, <68,8,44>, <66,8,-30>, <44,26,-34>, 1, 3, Red*1.15)
    Quad(<44,26,-35>, <66,8,-31>, <50,8,-62>, <40,18,-58>, 1.5, Bone*1.1)
    Panels(<0,30,56>, <43,28,52>, <43,26,-34>, <0,28,-34>, 1, 3, Armour*3.2)
    Quad(<0,28,-35>, <43,26,-35>, <39,20,-56>, <0,21,-56>, 1.5, Bone*1.1)
    Quad(<0,18,78>, <40,16,72>, <60,14,48>, <0,29,57>, 1.5, Gun*1.6)
    Pod(<62,26,36>, <20,6,7>, Bone*1.1)
    Lamp(<76,33,36>, 2, 3, Hot)
    Lamp(<20,29,-38>, 11, 1.4, Hot)
  })
  Core(<0,35,12>, 11, Hot)
#end

// A secondary gun, pointing down: twin barrels in frame 0, and in frame 1 a sniper's long one.
#macro SecondaryGun(Frame)
  cylinder { -y*4, 0, 27 Paint(Gun*.7) }
  #if (Frame)
    Barrel(<0,7,-16>, -56, 4.4)
  #else
    Mirror(Barrel(<8,7,-16>, -36, 4))
  #end
  Mirror(union {
    Panels(<14,17,22>, <28,5,16>, <27,5,-14>, <14,16,-20>, 1, 2, (Frame ? <.85,.2,.03> : Red*1.3))
    Quad(<0,18,27>, <13.5,17,23>, <13.5,16,-20>, <0,17,-26>, 1.4, Bone*1.25)
  })
  Core(<0,21,3>, 5.5, (Frame ? Hot : Pink))
#end

// Six missile wells: shut in frame 0, open in frame 1.
#macro Silo(Frame)
  Block(y*10, 74, 80, 26, 6, Armour*2)
  Mirror(union {
    Quad(<58,16,48>, <70,11,46>, <70,11,-46>, <58,16,-48>, 1, Red*1.2)
    #for (Z, -44, 44, 44)
      cylinder { <30,0,Z>, <30,15.5,Z>, 19 Matt(Dark) }
      torus { 19, 2 translate <30,16,Z> Metal(Steel) }
      #if (Frame)
        torus { 14, 1.8 translate <30,16,Z> Glow(Hot) }
        sphere { <30,13,Z>, 10 Paint(Red*1.5) }
      #else
        Block(<30,18,Z>, 15, 15, 8, 3, Bone*1.15)
        Lamp(<30,21,Z>, 1, 11, Hot*.6)
      #end
    #end
  })
  box { <-5,0,-70>, <5,16,70> texture { Hazard } }
#end

// The tower, which the game sets on the citadel.
#macro Bridge()
  Block(0*y, 84, 96, 36, 7, Gun*.7)
  Mirror(union {
    Greebles(<0,8,88>, <48,8,88>, <68,8,56>, <0,8,56>, 26)
    Panels(<46,24,60>, <78,9,50>, <78,9,-46>, <46,24,-56>, 1, 3, Red*1.15)
    Quad(<0,26,-60>, <44,24,-58>, <58,9,-78>, <0,9,-104>, 2, Bone*1.15)
    Quad(<60,26,-8>, <112,22,-2>, <112,22,-22>, <60,26,-34>, 2, Bone*1.15)
    Radome(<102,28,-12>, 7)
    Radome(<30,36,66>, 11)
    Barrel(<20,6,-84>, -36, 3.4)
    #for (X, 5, 38, 11)
      Lamp(<X,27,-68 + X*.12>, 4, 2.4, Hot*1.1)
    #end
  })
  Block(y*26, 48, 58, 20, 4, Armour*2.4)
  Core(<0,38,-6>, 23, Pink)
  Yard(<0,52,60>, 58, Hot)
#end

// What is left where a turret stood.
#macro Wreck()
  #declare Burnt = true;
  #for (Angle, 0, 340, 20)
    union {
      Plate(array[3] { <-20,6,Between(60, 74)>, <20,6,Between(60, 74)>, <Between(-9, 9),0,Between(88, 112)> },
            1, Gun*Between(.2, .7))
      Torn(<0,10,66>, <0,10,80>, x*Between(-24, 24), 1)
      rotate y*Angle
    }
  #end
  cylinder { 0, y*4, 70 Matt(Dark*.6) }
  Wound(<-8,8,6>, 40)
  Wound(<36,10,-28>, 22)
  Wound(<-34,10,-40>, 15)
  object { Barrel(<0,0,0>, -96, 7) rotate y*-52 translate <-6,20,34> }
#end

// ---- The carrier

#macro ParkedFighter(At, Heading)
  union {
    Mirror(union {
      Quad(<4,4,8>, <27,2,-14>, <27,2,-21>, <4,4,-16>, 1, White*.7)
      Quad(<20,4,-8>, <27,3,-14>, <27,3,-21>, <20,4,-19>, .4, Blue)
      Quad(<3,5,-20>, <13,4,-29>, <13,4,-33>, <3,5,-29>, .6, Blue)
    })
    Hull(array[4] { <1,6,36>, <5,9,16>, <7,9,-10>, <5,8,-30> }, White*.7, White*.7)
    Canopy(<0,8,14>, 2.4, 7, <.9,.5,.05>)
    rotate y*Heading translate At
  }
#end

#macro CarrierSide()
  Greebles(<150,-8,300>, <206,-8,280>, <206,-8,-440>, <150,-8,-460>, 130)
  Panels(<176,4,250>, <194,-2,246>, <194,-2,-420>, <176,4,-424>, 1, 12, White*.7)
  Panels(<96,4,560>, <112,-3,556>, <194,-2,247>, <176,4,251>, 1, 6, Blue*.8)
  #for (Z, -400, 240, 40)
    Lamp(<171,3,Z>, 1.6, 3.4, Cyan)
  #end
  // A lane for each of two ships, with lamps that lead to the bow
  Stripe(<76,1.2,-500>, <76,1.2,548>, 2.2, White*.75)
  #for (Z, -120, 520, 40)
    Lamp(<86,1.6,Z>, 1.8, 4, Cyan)
  #end
  #for (Z, 330, 490, 54)
    Stripe(<0,1.2,Z + 34>, <56,1.2,Z>, 5, Yellow)
  #end
  box { <0,0,546>, <95,1.6,560> texture { Hazard scale 2 } }
#end

#macro Carrier()
  prism {
    -6, 1, 8, <-96,560>, <96,560>, <176,250>, <176,-424>, <130,-540>, <-130,-540>, <-176,-424>, <-176,250>
    pigment { cells scale <44,999,70> color_map { [0 rgb <.05,.06,.078>] [1 rgb <.07,.083,.105>] } }
    finish { ambient 0 diffuse .8 }
  }
  Mirror(union { CarrierSide() })
  box { <-4,0,-330>, <4,1.3,320> Matt(Dark) }
  box { <-1,0,-330>, <1,1.5,320> Glow(Cyan*.7) }
  torus { 58, 2.6 scale <1,.1,1> translate <0,1.2,-290> Matt(Yellow) }
  Panels(<-60,2,-376>, <60,2,-376>, <60,14,-404>, <-60,14,-404>, 4, 1, White*.6)
  #for (I, 0, 4)
    ParkedFighter(<-128, 2, 150 - I*92>, 55)
  #end
  ParkedFighter(<128,2,-300>, -55)
  ParkedFighter(<128,2,-220>, -55)
  union {
    Block(y*14, 44, 130, 18, 5, White*.6)
    Panels(<-30,30,96>, <30,30,96>, <30,30,-100>, <-30,30,-100>, 2, 5, White*.75)
    Block(<0,40,66>, 36, 30, 14, 5, Blue*.9)
    Lamp(<0,44.5,86>, 18, 2, Cyan)
    Vent(<0,33,-56>, 12, 21, Dark)
    Radome(<0,50,60>, 12)
    Radome(<-16,38,-12>, 8)
    Yard(<0,60,10>, 44, Cyan)
    translate <150,0,40>
  }
#end
