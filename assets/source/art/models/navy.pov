// Ships and their gun. The boat and the gun are nose up; the frigate is nose down.

#declare Deck = <.17,.19,.22>;

#macro GunTurret()
  cylinder { -y*3, y, 14.5 Paint(Gun) }
  Mirror(union {
    Barrel(<4.4,4,8>, 24, 2.2)
    Quad(<8,9,8>, <15,4,4>, <14,4,-9>, <8,9,-12>, 1, Red*1.35)
  })
  Plate(array[6] { <-7,7,13>, <7,7,13>, <10,8,2>, <8,8,-15>, <-8,8,-15>, <-10,8,2> }, 3, White*.8)
  Block(<0,11,-7>, 4, 4, 1.5, .8, Gun*1.6)
  Lamp(<0,11,4>, 4, 1.3, Hot)
#end

// A gunwale and a deck through Stations <half width, height, z>, listed down the screen.
#macro ShipHull(Stations, Rail)
  #for (I, 0, dimension_size(Stations, 1) - 2)
    #local A = Stations[I];
    #local B = Stations[I+1];
    #local InnerA = <max(A.x - Rail, .2), A.y, A.z>;
    #local InnerB = <max(B.x - Rail, .2), B.y, B.z>;
    Mirror(union {
      Quad(InnerA + y*2, A, B, InnerB + y*2, .5, White*.75)
      Quad(A - y*2 - x, A + <1.8,-4,0>, B + <1.8,-4,0>, B - y*2 - x, .2, Red*1.2)
      Quad(A*<0,1,1>, InnerA, InnerB, B*<0,1,1>, .25, Deck*Between(.9, 1.2))
    })
  #end
#end

#macro Mast(At, Span)
  union {
    cylinder { -y*12, 0, 1.5 }
    cylinder { -x*Span, x*Span, .9 }
    cylinder { -z*Span*.5, z*Span*.4, .7 }
    Metal(Steel*1.4)
    translate At
  }
  sphere { At + y, 1.7 Glow(Hot) }
#end

#macro BoatHull()
  ShipHull(array[6] {
    <.6,7,52>, <8,6,41>, <15,5,24>, <19,4,2>, <19,4,-32>, <16,4,-58>
  }, 3.4)
  Mirror(union {
    Quad(<0,7.5,41>, <7,7,29>, <7,7,22>, <0,7.5,33>, .3, Red*1.4)
    Warhead(<13,7,-52>, 26, 2.3, Red*1.4)
    Engine(<6.5,1,-53>, -7, 3.6, Hot*.5)
  })
  TurretRing(y*6, 13)
  Plate(array[6] { <-7,10,-17>, <7,10,-17>, <11,10,-23>, <9,10,-44>, <-9,10,-44>, <-11,10,-23> },
        3, White*.75)
  Lamp(<0,13,-20.5>, 6, 1.1, Hot)
  Block(<0,15,-33>, 5.5, 7, 2, 1.5, Red*1.3)
  Mast(<0,22,-32>, 9)
  Vent(<0,5,-51>, 5, 3, Dark)
#end

// A grid of missile hatches.
#macro Silos(At, Across, Along)
  Block(At, Across*4 + 2, Along*4 + 2, 1.5, .8, Gun*.6)
  #for (I, 1, Across)
    #for (J, 1, Along)
      Block(At + <I*8 - Across*4 - 4, 1.5, J*8 - Along*4 - 4>, 3.3, 3.3, .8, .8,
            (rand(Random) < .3 ? Red*1.3 : Bone*1.1))
    #end
  #end
#end

#macro FrigateSide()
  Greebles(<18,7,62>, <38,7,62>, <38,7,-36>, <18,7,-36>, 40)
  Panels(<14,20,60>, <27,13,56>, <27,13,-24>, <14,20,-34>, 1, 4, Bone*1.1)
  Pod(<34,13,38>, <4,3,13>, <.9,.22,.03>)
  #for (Z, -18, 8, 26)
    union {
      Barrel(<0,1,0>, -13, 1.1)
      sphere { 0, 4.6 Paint(White*.8) }
      rotate -y*50 translate <33,13,Z>
    }
  #end
  #for (I, 0, 2)
    Warhead(<24 + I*5, 9, 104>, -30, 2, Red*1.3)
  #end
  Quad(<0,11,-136>, <9,10.4,-119>, <9,10,-110>, <0,10.6,-126>, .3, Red*1.4)
  Pipe(<12,10,-106>, <27,9,-62>, .9, Steel)
  torus { 2.4, 1.1 translate <11,10,-107> Metal(Brass) }
  Lamp(<31,8,140>, 2, 1.2, Hot)
#end

#macro LandingPad(At)
  union {
    Block(<0,0,0>, 25, 16, 4, .6, Gun*.8)
    torus { 12, 1 translate y*.2 Paint(<.85,.6,.05>) }
    Mirror(box { <3,0,-6>, <5,.8,6> Paint(White) })
    box { <-3,0,-1>, <3,.8,1> Paint(White) }
    translate At
  }
#end

#macro Frigate()
  ShipHull(array[10] {
    <36,6,146>, <42,6,112>, <45,6,70>, <45,6,20>, <43,6,-24>, <39,7,-56>, <32,8,-84>,
    <23,9,-108>, <12,10,-131>, <.6,11,-150>
  }, 4.5)
  Mirror(union { FrigateSide() })
  LandingPad(<0,7.5,127>)
  TurretRing(<0,10,86>, 17)
  TurretRing(<0,12,-80>, 17)
  Silos(<0,9,-49>, 6, 2)
  // Superstructure: deckhouse, funnel, bridge, radomes
  Block(<0,20,13>, 16, 49, 6, 2, Gun*2)
  Block(<0,30,41>, 11, 15, 6, 3, Red*1.3)
  Vent(<0,33,41>, 4.5, 7.5, Hot*.8)
  Plate(array[6] { <-12,26,-35>, <12,26,-35>, <24,26,-22>, <16,26,-2>, <-16,26,-2>, <-24,26,-22> },
        4, White*.8)
  Lamp(<0,29.6,-30>, 10, 1.3, Hot)
  Block(<0,32,-14>, 10, 9, 4, 2, Red*1.3)
  sphere { <0,35,-14>, 5.5 Paint(White) }
  Mirror(sphere { <9,24,19>, 4.2 Paint(White) })
  Mast(<0,40,6>, 20)
#end
