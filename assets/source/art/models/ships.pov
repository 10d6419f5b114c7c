// The players' fighters and their missiles, nose up. Each has a trim of its own, so that two can be told apart.

#declare Teal   = <.01,.52,.36>;
#declare Ochre  = <.86,.46,.02>;
#declare Indigo = <.07,.06,.8>;
#declare Night  = <.03,.035,.07>;

#macro KestrelHalf()
  // Wing, canard and tip blade
  Quad(<8,1,12>, <44,-2,-20>, <44,-2,-33>, <8,1,-30>, .8, Gun)
  Quad(<13,4,9>, <26,2,-4>, <26,2,-28>, <13,4,-25>, 1, White)
  Quad(<26.5,2,-4.5>, <33,1,-11>, <33,1,-30>, <26.5,2,-28>, .8, Blue)
  Quad(<33.5,1,-11.5>, <42,-.5,-20>, <42,-.5,-33>, <33.5,1,-30>, .8, White)
  Quad(<5,3,34>, <18,1,21>, <18,1,16>, <5,3,20>, .7, Blue)
  Quad(<41,2,0>, <45.5,2,-14>, <45.5,2,-41>, <41,2,-34>, 1.3, Blue)
  Lamp(<43.2,3.4,-22.5>, .8, 5.5, Cyan)
  Barrel(<23,0,-8>, 27, 1.3)
  // Nacelle and fin
  union {
    Hull(array[4] { <4.5,7,12>, <6.5,9,2>, <7,9,-20>, <6,8,-35> }, White, White)
    translate x*12
  }
  Lamp(<12,6,12.5>, 3.5, 1.5, Cyan*.8)
  Vent(<12,9.4,-13>, 2, 4.5, Cyan*.5)
  Engine(<11,3,-34>, -13, 5.6, Cyan)
  Quad(<16,9,-24>, <26,15,-42>, <26,15,-51>, <16,9,-41>, .8, Blue)
#end

// Bank runs from 0 (hard left) to 4 (hard right).
#macro Kestrel(Bank)
  union {
    Mirror(union { KestrelHalf() })
    Hull(array[7] {
      <.9,5,54>, <4.2,8,41>, <6.8,10,24>, <8,12,4>, <7.5,13,-12>, <5.5,12,-29>, <1.6,9,-45>
    }, Blue, White)
    Canopy(<0,10,16>, 4.2, 12.5, <1,.55,.06>)
    rotate z*(2 - Bank)*19
  }
#end

#macro Missile()
  Warhead(<0,0,-12>, 26, 3, Blue*1.3)
  Mirror(Quad(<2,0,-3>, <5.5,0,-9>, <5.5,0,-14>, <2,0,-11>, .4, Blue*1.3))
  sphere { <0,1,-12>, 2 Glow(Cyan) }
#end

#macro Hammer()
  Warhead(<0,0,-12>, 27, 4.6, Ochre)
  Mirror(Quad(<3,0,-4>, <8,0,-7>, <8,0,-15>, <3,0,-12>, .4, Ochre))
  sphere { <0,1,-12>, 2.6 Glow(Cyan) }
#end

// A needle with its wings swept forward.
#macro MerlinHalf()
  Quad(<5,1,-12>, <39,-1,14>, <42,-1,2>, <7,1,-42>, .8, Gun)
  Quad(<7,4,-11>, <21,2.5,-.5>, <22.5,2.5,-21>, <8,4,-39>, 1, White)
  Quad(<21.5,2.5,0>, <29,1.5,6>, <31,1.5,-11>, <23,2.5,-20.5>, .8, Teal)
  Quad(<29.5,1.5,6.5>, <38,0,13>, <40.5,0,1>, <31.5,1.5,-10.5>, .8, White)
  Quad(<38,2,36>, <42,2,16>, <42.5,2,-8>, <38.5,2,-1>, 1.2, Teal)
  Lamp(<40.3,3.4,10>, .7, 6, Cyan)
  Quad(<4,4,30>, <14,2,16>, <14,2,11>, <4,4,15>, .7, White)
  Barrel(<11,1,-4>, 24, 1.1)
  Vent(<10.5,6,-20>, 1.6, 4.5, Cyan*.5)
  Quad(<7,8,-28>, <21,12,-47>, <21,12,-55>, <7,8,-44>, .8, Teal)
#end

#macro Merlin(Bank)
  union {
    Mirror(union { MerlinHalf() })
    Hull(array[7] {
      <.6,4,57>, <3,7,43>, <5.4,9,24>, <6.6,11,4>, <8,12,-14>, <8.4,12,-28>, <7,10,-38>
    }, Teal, White)
    Canopy(<0,9,10>, 3.8, 13, <1,.55,.06>)
    Engine(<0,3,-36>, -14, 7.2, Cyan)
    rotate z*(2 - Bank)*21
  }
#end

// Two armoured booms on a broad, straight wing.
#macro OspreyHalf()
  Quad(<6,1,17>, <52,-1,4>, <52,-1,-19>, <6,1,-22>, .8, Gun)
  Quad(<8,4,15>, <20,3,12>, <20,3,-19>, <8,4,-20>, 1, White)
  Quad(<32,3,9>, <41,2,6.5>, <41,2,-18>, <32,3,-19>, .8, Ochre)
  Quad(<41.5,2,6.4>, <51,.5,3.5>, <51,.5,-17>, <41.5,2,-18>, .8, White)
  Warhead(<37,-1,2>, 20, 2.4, Ochre)
  Warhead(<45,-1,0>, 18, 2.4, Ochre)
  Lamp(<50,2.4,-7>, .8, 6, Cyan)
  union {
    Hull(array[6] { <3.5,7,38>, <7,10,27>, <8.4,12,8>, <8.4,12,-14>, <6.6,10,-28>, <6,9,-38> }, Ochre, White)
    translate x*25
  }
  Barrel(<25,3,32>, 17, 1.8)
  Vent(<25,12.4,-4>, 2.2, 6, Cyan*.5)
  Engine(<25,3,-37>, -12, 6, Cyan)
  Quad(<0,10,-33>, <22,10,-31>, <22,10,-42>, <0,10,-42>, .9, White)
  Quad(<29,9,-28>, <38,13,-40>, <38,13,-49>, <29,9,-43>, .8, Ochre)
#end

#macro Osprey(Bank)
  union {
    Mirror(union { OspreyHalf() })
    Hull(array[5] { <3,7,44>, <8,11,33>, <10.5,14,12>, <10,14,-10>, <4,10,-28> }, White, White)
    Canopy(<0,12,15>, 5.2, 11, <.1,.55,1>)
    Quad(<-3,14.6,-1>, <3,14.6,-1>, <2,13,-18>, <-2,13,-18>, .5, Ochre)
    rotate z*(2 - Bank)*15
  }
#end

// A crescent of black and white, with a forked prow.
#macro HarrierHalf()
  Quad(<5,1,24>, <33,0,6>, <36,0,-20>, <5,1,-24>, .8, Gun)
  Quad(<33,0,6>, <48,-1,-20>, <49,-1,-46>, <36,0,-20>, .8, Gun)
  Quad(<8,4,21>, <21,3,12.5>, <22,3,-4>, <8,4,-2>, 1, White)
  Quad(<21.5,3,12>, <32,2,5>, <34,2,-11>, <22.5,3,-4.2>, .8, Indigo)
  Quad(<32.5,2,4.5>, <47,.5,-20>, <48,.5,-43>, <34.8,2,-12>, .8, White)
  Quad(<8,4,-3>, <22,3,-5>, <33,2,-18>, <8,4,-22>, .8, Night)
  Lamp(<44.6,2.6,-25>, .8, 6, Cyan)
  Plasma(<22,4,-11>, 4, Cyan)
  // Prow, engine and fin
  Quad(<6,6,56>, <12.5,4,30>, <13,4,14>, <5,6,22>, 1, White)
  Lamp(<6.4,7,34>, .6, 9, Cyan)
  Engine(<8,3,-29>, -14, 5.2, Cyan)
  Quad(<13,8,-19>, <23,14,-38>, <22,14,-52>, <13,8,-35>, .8, Indigo)
#end

#macro Harrier(Bank)
  union {
    Mirror(union { HarrierHalf() })
    Hull(array[6] { <1.2,6,36>, <5,10,24>, <8,12,6>, <8.6,13,-10>, <6,11,-26>, <1.2,8,-50> }, Indigo, Night)
    Canopy(<0,11,9>, 4.4, 11, <.3,.9,1>)
    rotate z*(2 - Bank)*18
  }
#end

// A drone with a forked gun, which flies beside a ship.
#macro WingPod(Trim)
  Mirror(union {
    Quad(<3,3,21>, <9,2,7>, <9,2,-7>, <3,3,-5>, .8, White)
    Quad(<9.3,2,5>, <15,1,-6>, <15,1,-17>, <9.3,2,-8>, .8, Trim)
  })
  Pod(<0,1,-2>, <6.5,5,10>, Night)
  Plasma(<0,5,-1>, 3.8, Cyan)
  Engine(<0,1,-9>, -7, 3.4, Cyan)
#end
