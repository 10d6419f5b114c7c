// What the Meridian built last, after watching you: black glass, silver blades and a green fire.

#declare Jet    = <.035,.028,.07>;
#declare Plum   = <.13,.07,.24>;
#declare Silver = <.66,.68,.74>;
#declare Elmo   = <.3,1.4,.45>;

// A blade from Root to Tip with a ridge down its middle, widest at the share Belly of its length.
#macro Blade(Root, Tip, Width, Belly, Tint)
  #local Along = Tip - Root;
  #local Across = vnormalize(<Along.z, 0, -Along.x>)*Width;
  #local Waist = Root + Along*Belly;
  #local Ridge = Waist + y*Width*.55;
  mesh {
    triangle { Root, Waist + Across, Ridge }
    triangle { Root, Waist - Across, Ridge }
    triangle { Tip, Waist + Across, Ridge }
    triangle { Tip, Waist - Across, Ridge }
    Paint(Tint)
  }
#end

// A silver blade with a dark one laid on it, and a line of fire along that.
#macro Feather(Root, Tip, Width)
  Blade(Root, Tip, Width, .3, Silver)
  Blade(Root + y*Width*.4, Root + (Tip - Root)*.72 + y*Width*.4, Width*.55, .36, Plum)
  cylinder {
    Root + (Tip - Root)*.14 + y*Width*.66, Root + (Tip - Root)*.44 + y*Width*.66, max(.7, Width*.075) Glow(Elmo)
  }
#end

#macro Hinge(At, Radius)
  union {
    cylinder { -y*6, 0, Radius Paint(Jet) }
    torus { Radius, Radius*.2 Metal(Silver) }
    sphere { 0, Radius*.45 Glow(Elmo) }
    translate At
  }
#end

// The smallest of the brood, nose up.
#macro Gleed()
  union {
    Mirror(union { Feather(<3,0,16>, <25,0,-27>, 7) })
    Blade(<0,4,-20>, <0,4,32>, 8, .35, Plum*1.6)
    sphere { <0,7,-2>, 4 Glow(Elmo) }
  }
#end

// A Kestrel, as the Meridian remembers it. Nose up.
#macro Fetch()
  union {
    Mirror(union {
      Feather(<6,0,16>, <52,0,-34>, 13)
      Feather(<8,2,-8>, <30,4,-54>, 9)
      Blade(<4,3,36>, <24,1,18>, 5, .3, Silver)
      Blade(<46,3,-40>, <46,3,10>, 4, .3, Plum*1.6)
      Engine(<10,5,-26>, -16, 5.5, Elmo)
    })
    Hull(array[6] { <.8,7,58>, <4.5,10,40>, <8,13,18>, <10,15,-6>, <7,13,-26>, <1.5,9,-46> }, Silver, Plum)
    Canopy(<0,12,12>, 4.5, 13, Elmo*.8)
  }
#end

// A caged flame whose six vanes turn a sixth in four frames.
#macro Lantern(Frame)
  union {
    #for (Angle, 0, 300, 60)
      union {
        Feather(<8,0,14>, <-18,0,66>, 12)
        Pipe(<0,8,18>, <-8,6,38>, 1.6, Steel)
        rotate y*(Angle + Frame*15)
      }
    #end
    torus { 38, 2.2 translate -y*3 Metal(Steel*.5) }
    Core(<0,12,0>, 15, Elmo)
  }
#end

// A gunship like a rake, whose five barrels point back down the screen.
#macro Harrow()
  union {
    Mirror(union {
      Greebles(<0,0,34>, <92,0,8>, <92,0,-20>, <0,0,-26>, 22)
      Panels(<16,8,34>, <88,4,10>, <88,4,-8>, <16,8,2>, 3, 1, Plum)
      Feather(<8,11,50>, <118,6,-2>, 13)
      Feather(<86,9,22>, <108,6,-58>, 10)
      #for (Across, 40, 80, 40)
        Block(<Across,9,-14>, 9, 10, 3, 2, Silver*.8)
        Barrel(<Across,6,-20>, -30, 3)
        Lamp(<Across,11.5,-13>, 2, 5, Elmo)
      #end
    })
    Hull(array[5] { <1,10,76>, <11,16,46>, <18,20,12>, <16,19,-20>, <8,14,-40> }, Silver, Plum)
    Barrel(<0,10,-36>, -28, 4)
    Core(<0,22,2>, 8, Elmo)
  }
#end

// The mid-boss: a funeral barge, prow up. Its oars' hinges are at x +-56 and z 80, 0 and -80.
#macro Ferryman()
  union {
    Mirror(union {
      Greebles(<0,0,130>, <54,0,110>, <54,0,-120>, <0,0,-150>, 60)
      #for (Along, -80, 80, 80)
        Panels(<26,12,Along+34>, <62,5,Along+28>, <62,5,Along+13>, <26,12,Along+10>, 2, 1, Plum)
        Panels(<26,12,Along-10>, <62,5,Along-13>, <62,5,Along-38>, <26,12,Along-42>, 2, 1, Plum)
        TurretRing(<56,4,Along>, 11)
        Vent(<35,9,Along>, 5, 6, Elmo*.7)
      #end
      Feather(<60,14,84>, <8,14,214>, 17)
      Feather(<44,12,118>, <78,10,188>, 10)
      Feather(<58,14,-104>, <30,14,-206>, 16)
      Feather(<48,10,-112>, <92,8,-172>, 11)
      #for (Along, -100, 100, 20)
        Blade(<0,27,Along>, <32,17,Along - 14>, 4.5, .4, Bone*1.15)
      #end
    })
    Hull(array[8] {
      <1,16,226>, <12,20,170>, <24,22,120>, <27,22,60>, <27,22,0>, <27,22,-60>, <25,22,-120>, <10,18,-176>
    }, Jet*1.6, Plum)
    Blade(<0,28,60>, <0,26,200>, 8, .25, Silver)
    Pipe(<0,30,-100>, <0,30,100>, 3.2, Bone)
    Core(<0,36,0>, 14, Elmo)
    Core(<0,28,-140>, 11, Elmo)
  }
#end

// Its hinge is the origin, and it hangs down the screen for 190.
#macro Oar()
  union {
    Pipe(<0,0,0>, <0,0,-110>, 4, Steel)
    Blade(<0,4,24>, <0,4,-70>, 8, .3, Plum*1.3)
    Mirror(union { Blade(<2,0,-96>, <20,0,-164>, 7, .5, Silver*.8) })
    Feather(<0,3,-86>, <0,3,-196>, 17)
    Hinge(<0,11,0>, 9)
  }
#end

// The true last boss, nose down. In frame 1 its mask has fallen from the fire inside.
#macro Corposant(Bare)
  union {
    // The halo
    torus { 74, 2.6 translate <0,-8,34> Metal(Silver) }
    torus { 68, 1.3 translate <0,-8,34> Glow(Elmo) }
    #for (Angle, -105, 105, 15)
      #local Long = (mod(Angle, 30) = 0 ? 34 : 18);
      object { Blade(<0,0,70>, <0,0,74 + Long>, 4.5, .25, Silver) rotate y*Angle translate <0,-6,34> }
    #end
    Mirror(union {
      Greebles(<0,2,70>, <46,2,44>, <40,2,-30>, <0,2,-56>, 26)
      Engine(<17,8,58>, 30, 10, Elmo)
      Panels(<14,17,58>, <54,9,42>, <50,9,8>, <18,17,14>, 2, 2, Plum)
      Feather(<22,18,20>, <44,16,116>, 13)
      Feather(<40,12,10>, <54,8,-104>, 14)
      Barrel(<27,8,-30>, -52, 2.8)
      Feather(<20,16,-8>, <30,12,-72>, 9)
    })
    Hull(array[7] {
      <2,16,104>, <11,22,66>, <20,26,30>, <22,27,-4>, <14,24,-50>, <7,18,-96>, <.8,12,-138>
    }, Jet*1.6, Silver*.9)
    Canopy(<0,22,-62>, 6, 20, Elmo*.8)
    #if (Bare)
      Core(<0,34,0>, 22, Elmo)
      Mirror(union { Torn(<30,30,28>, <30,30,-28>, <22,0,0>, 6) })
    #else
      Core(<0,32,0>, 13, Elmo)
      Mirror(union { Feather(<6,40,46>, <26,36,-38>, 10) })
    #end
  }
#end

// The inner half of a wing, 120 long, with a fan of feathers to either side.
#macro Pinion()
  union {
    Mirror(union {
      #for (Row, 0, 3)
        Feather(<2,-Row,-8 - Row*22>, <20 + Row*4,-Row,-74 - Row*22>, 9)
      #end
    })
    Pipe(<0,8,0>, <0,8,-120>, 4, Steel*.7)
    Blade(<0,12,18>, <0,12,-112>, 11, .3, Plum*1.3)
    Hinge(<0,20,0>, 9)
  }
#end

// The outer half, 160 long.
#macro Primary()
  union {
    Mirror(union {
      Blade(<2,-2,0>, <25,-2,-92>, 7, .4, Silver*.7)
      Feather(<2,0,-6>, <17,0,-126>, 8)
    })
    Feather(<0,6,12>, <0,6,-166>, 14)
    Hinge(<0,18,0>, 7)
  }
#end
