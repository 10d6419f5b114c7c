// The player's fighter and its missile, nose up.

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
