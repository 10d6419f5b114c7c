// The Iron Horse, a train so broad that it needs two tracks, in soot black and brass. It runs up the screen.

#declare Soot    = <.042,.038,.04>;
#declare Gilt    = <.8,.46,.1>;
#declare Oxblood = <.3,.015,.012>;

// Both tracks. One length ends where the next begins.
#macro Track()
  Mirror(union {
    #for (Z, -150, 150, 20)
      box { <18,0,Z-4.5>, <98,2,Z+4.5> translate x*Between(-2, 2) Paint(<.13,.075,.04>*Between(.6, 1.2)) }
    #end
    #for (X, 34, 82, 48)
      box { <X-3.4,2,-161>, <X+3.4,3,161> Paint(Soot*2) }
      box { <X-1.8,3,-161>, <X+1.8,6,161> Paint(Steel*1.2) }
    #end
  })
#end

// The frame of a car, with its wheels and their coupling rods.
#macro Bogies(Front, Back)
  Mirror(union {
    Greebles(<0,2,Front>, <80,2,Front>, <80,2,Back>, <0,2,Back>, (Front - Back)/4)
    #for (Z, Back + 22, Front - 20, 42)
      cylinder { <78,-6,Z>, <90,-6,Z>, 18 Paint(Oxblood) }
      cylinder { <88,-6,Z>, <92,-6,Z>, 19 Metal(Steel) }
      cylinder { <90,4,Z>, <99,4,Z>, 4 Metal(Brass) }
    #end
    Pipe(<97,6,Back + 20>, <97,6,Front - 22>, 2.4, Steel*1.3)
  })
#end

#macro Boiler(At, Length, Radius)
  union {
    cylinder { 0, z*Length, Radius Paint(Soot*1.2) }
    sphere { 0, Radius scale <1,1,.55> translate z*Length Paint(Gilt) }
    #for (Z, 6, Length, 27)
      cylinder { z*Z, z*(Z + 4), Radius + 1 Paint(Gilt) }
      #for (Angle, -75, 75, 15)
        sphere { <0,Radius,Z + 9>, 1.1 rotate z*Angle Metal(Brass) }
      #end
    #end
    translate At
  }
#end

#macro Funnel(At, Radius)
  cone { At - y*24, Radius*.6, At, Radius open Paint(Soot) }
  torus { Radius, Radius*.2 translate At Paint(Gilt) }
  Plasma(At - y*6, Radius*.72, Hot)
#end

// The figurehead, with a mane of brass blades that runs back between the boilers.
#macro HorseHead()
  Hull(array[5] { <11,44,206>, <15,48,190>, <14,52,166>, <27,58,134>, <22,58,108> }, Gilt, Gilt*.8)
  Hull(array[3] { <20,54,108>, <24,52,40>, <30,48,-30> }, Soot*1.6, Soot*1.3)
  Mirror(union {
    sphere { 0, 1 scale <4,4,8> rotate -y*18 translate <19,55,144> Glow(Hot*1.4) }
    sphere { <7,46,196>, 3.4 Glow(Hot) }
    Plate(array[3] { <9,64,122>, <24,60,122>, <25,70,88> }, 1.4, Gilt)
    #for (Z, -8, 104, 16)
      Plate(array[3] { <0,62 + Z*.04,Z + 10>, <19,56 + Z*.04,Z - 16>, <0,64 + Z*.04,Z - 8> }, .8, Gilt*Between(.7, 1.1))
    #end
  })
#end

#macro Locomotive(Open)
  Bogies(136, -150)
  Mirror(union {
    #for (X, 0, 84, 12)
      Quad(<X + 1,18,140>, <X + 10,18,140>, <X + 10,3,200 - X*.6 - 6>, <X + 1,3,200 - X*.6>, 1.4,
           (mod(X, 24) ? Soot*2 : Oxblood*1.3))
    #end
    Block(<48,22,136>, 48, 6, 2, 1.5, Gilt)
    Boiler(<52,16,-40>, 156, 27)
    Funnel(<54,60,92>, 17)
    sphere { <52,38,26>, 13 Paint(Gilt) }
    Pipe(<79,26,-20>, <79,26,110>, 2.2, Brass)
    Block(<92,30,-40>, 25, 30, 14, 4, Soot*1.6)
    TurretRing(<92,34,-40>, 17)
    Panels(<40,48,-46>, <78,36,-52>, <78,36,-146>, <40,48,-152>, 1, 3, Soot*1.5)
    Quad(<79,36,-72>, <84,33,-72>, <84,33,-146>, <79,36,-146>, .8, Gilt)
    Vent(<59,46,-118>, 8, 13.5, Hot*(Open ? 1.2 : .6))
    #if (Open)
      Wound(<52,44,-8>, 14)
    #end
  })
  HorseHead()
  Block(<0,50,-98>, 44, 58, 12, 4, Gilt*.9)
  Block(<0,53,-98>, 39, 53, 10, 2, Soot*1.3)
  Core(<0,58,-96>, 22, (Open ? Pink : Hot))
  #if (!Open)
    #for (X, -16, 16, 16)
      Block(<X,74,-96>, 4, 27 - abs(X)*.3, 2, 1.4, Soot*1.6)
    #end
  #end
#end

#macro Wagon()
  Bogies(64, -64)
  Mirror(union {
    Pipe(<30,8,-80>, <30,8,80>, 5, Steel*.6)
    Panels(<34,30,62>, <76,18,58>, <76,18,-58>, <34,30,-62>, 2, 3, Soot*1.5)
    Quad(<76,18,58>, <81,15,56>, <81,15,-56>, <76,18,-58>, .8, Gilt)
    #for (Z, -38, 38, 76)
      Funnel(<57,38,Z>, 10)
    #end
    #for (Z, -63, 63, 126)
      Block(<38,30,Z>, 38, 3.5, 1, 1, Oxblood*1.3)
    #end
  })
  Block(y*30, 36, 58, 8, 3, Gilt*.9)
  Block(y*33, 32, 54, 6, 2, Soot*1.4)
  TurretRing(y*37, 27)
#end

// A limb: twin barrels behind a shield, hinged at the origin.
#macro Cannon()
  Mirror(union {
    cylinder { <12,8,-20>, <12,8,-126>, 6 Paint(Soot*2) }
    #for (Z, -122, -50, 24)
      cylinder { <12,8,Z>, <12,8,Z - 6>, 7.6 Paint(Gilt) }
    #end
    Pipe(<25,8,-10>, <23,8,-62>, 3, Steel)
  })
  Hull(array[4] { <18,22,30>, <32,28,14>, <32,28,-18>, <23,22,-40> }, Gilt, Soot*1.8)
  Core(y*31, 8, Hot)
#end

// An open girder bridge, which crosses the gorge overhead.
#macro Trestle()
  #for (Z, -34, 34, 68)
    box { <-400,0,Z - 4>, <400,8,Z + 4> Paint(Oxblood*1.2) }
    #for (X, -400, 400, 80)
      sphere { <X,9,Z>, 3.6 Glow(<1.4,1.2,.8>) }
    #end
  #end
  #for (X, -400, 320, 80)
    cylinder { <X,2,-34>, <X + 80,2,34>, 2.4 Paint(Steel*.5) }
    cylinder { <X,2,34>, <X + 80,2,-34>, 2.4 Paint(Steel*.5) }
    box { <X - 3,0,-34>, <X + 3,6,34> Paint(Soot*3) }
  #end
#end

// The lamp of a searchlight.
#macro Lantern()
  torus { 17, 4 Paint(Gilt) }
  Plasma(0, 15, <.9,1.1,1.4>)
#end
