// What lives in the Core: chitin, bone and wet flesh, grown over the Meridian's steel. Nose down unless it turns.

#declare Meat   = <.06,.12,.36>;
#declare Ivory  = <.7,.65,.53>;
#declare Chitin = <.17,.2,.23>;
#declare Jelly  = <.3,.42,.55>;
#declare Bile   = <1.5,.62,.04>;

// The paint of the bosses that only old replays show.
#macro Warm()
  #declare Meat   = <.42,.025,.03>;
  #declare Ivory  = <.7,.63,.48>;
  #declare Chitin = <.025,.2,.19>;
  #declare Bile   = <.75,1.3,.08>;
#end

#macro Flesh(Tint, Size)
  texture {
    pigment {
      crackle turbulence .45 scale Size
      color_map { [0 rgb Tint*.16 + <0,0,.025>] [.1 rgb Tint*.7] [.6 rgb Tint*1.15 + .02] }
    }
    normal { crackle .55 turbulence .45 scale Size slope_map { [0 <0,2.5>] [.45 <.6,0>] [1 <.6,0>] } }
    finish { ambient 0 diffuse .75 specular .85 roughness .012 }
  }
#end

#macro Horn(Tint)
  texture {
    pigment { granite scale 40 color_map { [0 rgb Tint*1.1] [.5 rgb Tint*.85] [.95 rgb Tint*.4] } }
    normal { bumps .25 scale 2.2 }
    finish { ambient 0 diffuse .75 brilliance 1.3 specular .65 roughness .018 }
  }
#end

#macro Along(From, Via, To, T) (From*(1-T)*(1-T) + Via*2*T*(1-T) + To*T*T) #end

// A curved taper. Knuckle above 1 swells every joint. The caller gives it a texture.
#macro Limb(From, Via, To, Root, Tip, Joints, Knuckle)
  #for (I, 0, Joints-1)
    #local Near = Root + (Tip - Root)*I/Joints;
    #local Far = Root + (Tip - Root)*(I+1)/Joints;
    cone { Along(From, Via, To, I/Joints), Near, Along(From, Via, To, (I+1)/Joints), Far }
    sphere { Along(From, Via, To, I/Joints), Near*Knuckle }
  #end
  sphere { To, Tip }
#end

#macro Tusk(From, Via, To, Root)
  union { Limb(From, Via, To, Root, .4, 10, 1) Horn(Ivory) }
#end

// A ringed tube, clamped in steel.
#macro Artery(From, Via, To, Radius, Tint)
  union { Limb(From, Via, To, Radius, Radius*.85, 14, 1.13) Flesh(Tint, 9) }
  #for (T, .25, .85, .55)
    cylinder { Along(From, Via, To, T), Along(From, Via, To, T + .06), Radius*1.25 Metal(Steel*.7) }
  #end
#end

#macro Lump(At, Size, Tint, Grain)
  sphere { 0, 1 scale Size translate At Flesh(Tint, Grain) }
#end

#macro Shell(At, Size, Turn, Tint)
  sphere { 0, 1 scale Size rotate Turn translate At Horn(Tint) }
#end

#macro Eye(At, Radius, Tint)
  union {
    sphere {
      0, 1
      pigment {
        cylindrical warp { turbulence .05 }
        color_map { [.05 rgb Tint*.04] [.3 rgb Tint*.45] [.7 rgb Tint] [1 rgb Tint + .4] }
      }
      finish { ambient 0 diffuse .15 emission .85 specular 1.5 roughness .006 }
    }
    sphere { 0, 1 scale <.17,.3,.62> translate y*.76 Glass(<.003,.003,.003>) }
    scale <1,.7,1>*Radius translate At
  }
#end

// A ring of teeth that point inwards, as far as Gape from its middle.
#macro Maw(At, Radius, Gape, Count)
  union {
    #for (I, 0, Count-1)
      union {
        Tusk(x*Radius, <Radius*.75, Radius*.45, 0>, <Gape, Radius*.22, 0>, Radius*2.3/Count)
        rotate y*(I + .5)*360/Count
      }
    #end
    translate At
  }
#end

// ---- The swarm

// Nose up.
#macro Phage()
  union {
    Mirror(union {
      Tusk(<5,0,8>, <17,2,16>, <7,1,31>, 3.2)
      union { Limb(<5,0,-3>, <22,3,0>, <23,0,-17>, 2.6, .8, 4, 1.35) Horn(Chitin*2) }
      union { Limb(<4,0,-9>, <14,3,-13>, <13,0,-28>, 2.3, .8, 4, 1.35) Horn(Chitin*2) }
    })
    Lump(<0,0,-13>, <6.5,5,14>, Meat*1.3, 5)
    Shell(<0,2,-3>, <9,6,8>, 0, Ivory)
    Shell(<0,3,7>, <11,7,10>, 0, Chitin*2.2)
    Eye(<0,8,9>, 5.2, Bile)
  }
#end

// Frame runs from 0 to 3 through one wobble.
#macro Cell(Frame, Radius)
  blob {
    threshold .55
    sphere { 0, 1.55, 1 }
    #for (I, 0, 6)
      sphere { vrotate(x*(.66 + .09*sin(Frame*pi/2 + I*2.7)), y*I*360/7), .62, 1 }
    #end
    scale <1,.45,1>*Radius
    Flesh(Jelly, 11)
  }
  #for (I, 0, 15)
    union {
      Tusk(x*Radius*.85, x*Radius*1.05, <Radius*1.22, 0, 3*sin(Frame*pi/2 + I)>, 1.1 + Radius/28)
      rotate y*I*22.5
    }
  #end
  torus { Radius*.4, Radius*.08 translate y*Radius*.34 Horn(Ivory) }
  Plasma(y*Radius*.32, Radius*.37, Hot)
#end

// Nose up.
#macro SerpentHead()
  union {
    Mirror(union {
      Tusk(<11,0,10>, <28,3,26>, <6,1,42>, 5.4)
      Tusk(<13,3,-6>, <27,6,-10>, <29,4,-31>, 4.6)
      Eye(<9,11,9>, 4.6, Hot)
    })
    Lump(<0,0,13>, <11,7,15>, Meat*1.3, 6)
    Shell(<0,2,-4>, <19,12,21>, 0, Ivory)
    Shell(<0,9,-3>, <6,8,24>, 0, Meat)
  }
#end

#macro SerpentLink()
  union {
    Mirror(Tusk(<11,0,2>, <24,3,2>, <29,1,-15>, 4))
    Lump(0, <14,8,20>, Meat*1.2, 6)
    Shell(<0,4,-6>, <14,8,10>, 0, Ivory*.8)
    Shell(<0,6,5>, <17,8,10>, 0, Ivory)
    sphere { <0,13,4>, 3 Glow(Hot) }
  }
#end

// Frame runs from 0 (spread) to 3 (clenched).
#macro Medusa(Frame)
  #local Wide = 1 - Frame*.075;
  #for (I, -3, 3)
    #local Sway = 9*sin(I*2.1 + Frame*.9);
    union {
      Limb(<I*9*Wide,-4,10>, <I*(15 - Frame*3) + Sway,-4,46>, <I*(10 - Frame) - Sway,-4,80 - abs(I)*6>, 3.2, .9, 9, 1.3)
      Flesh(Jelly*1.3, 6)
    }
    sphere { <I*(10 - Frame) - Sway,-3,80 - abs(I)*6>, 1.9 Glow(Bile) }
  #end
  union {
    Lump(<0,0,-8>, <43,17,36>, Meat, 8)
    #for (Angle, -100, 100, 40)
      union { Shell(<0,9,-20>, <11.5,11,21>, -x*17, (mod(Angle + 100, 80) ? Chitin*2.2 : Ivory)) rotate y*Angle translate -z*4 }
      sphere { <0,9,-39>, 2.2 Glow(Bile) rotate y*(Angle + 20) translate -z*4 }
    #end
    Eye(<0,19,0>, 11, Bile)
    scale <Wide,1,2 - Wide>
  }
#end

// ---- What grows on the floor

#macro Roots(Radius)
  #for (Angle, 0, 320, 40)
    union {
      Limb(x*Radius*.5, <Radius,0,Between(-8, 8)>, <Radius*1.35,-2,Between(-9, 9)>, 6, 1, 6, 1.12)
      Flesh(Meat*.9, 7) rotate y*(Angle + Between(-9, 9))
    }
  #end
#end

// Frame runs from 0 (shut) to 2 (open).
#macro Polyp(Frame)
  Roots(32)
  Lump(0, <29,9,29>, Meat*1.2, 7)
  Plasma(y*8, 15, Bile)
  #for (Angle, 0, 300, 60)
    union {
      Shell(<13 + Frame*5.5,13,0>, <14 - Frame*1.5,6,9.5>, z*(Frame*22 - 22), Ivory)
      Shell(<20 + Frame*4,16,0>, <7,3.5,3>, z*(Frame*22 - 22), Meat)
      rotate y*Angle
    }
  #end
#end

#macro Watcher(Frame)
  Roots(38)
  Block(y*3, 37, 30, 15, 3, Gun*1.6)
  Mirror(Lamp(<31,6,0>, 1.4, 7, Hot))
  torus { 25, 4 translate y*7 Flesh(Meat*1.3, 6) }
  Eye(y*7, 22, Hot)
  #for (Lid, -1, 1, 2)
    intersection {
      sphere { 0, 1 scale <26,19,25> }
      plane { -z*Lid, -(.5 + Frame*8) }
      translate y*7 Horn(Chitin*2.4)
    }
  #end
#end

// ---- The Valve

#macro ValveHalf()
  Greebles(<40,-6,40>, <176,-6,30>, <176,-6,-30>, <40,-6,-40>, 70)
  Artery(<50,6,34>, <120,12,78>, <206,0,50>, 10, Meat)
  Artery(<50,6,-34>, <120,12,-72>, <206,0,-44>, 8, <.05,.07,.3>)
  Lump(<112,0,0>, <70,15,31>, Meat*.9, 12)
  #for (I, 0, 3)
    Tusk(<92 + I*25,10,8>, <104 + I*25,20,50>, <92 + I*27,8,76 - I*6>, 6.5)
    Tusk(<92 + I*25,10,-8>, <104 + I*25,20,-46>, <92 + I*27,8,-72 + I*6>, 6.5)
  #end
  Panels(<172,12,34>, <212,6,24>, <212,6,-24>, <172,12,-34>, 1, 3, Gun*2)
  Vent(<192,13,0>, 4, 10.5, Hot)
#end

// Three cusps, shut in state 0.
#macro Valve(State)
  Mirror(union { ValveHalf() })
  cylinder { -y*10, y*4, 70 Paint(Dark) }
  torus { 66, 15 scale <1,.9,1> translate y*10 Flesh(Meat*1.15, 11) }
  #for (Angle, 0, 330, 30)
    union { Shell(<72,19,0>, <17,8,10>, -z*20, Chitin*2) sphere { <76,26,0>, 2.2 Glow(Bile) } rotate y*Angle }
  #end
  Plasma(y*6, 44, Hot)
  #for (Angle, 30, 270, 120)
    intersection {
      sphere { 0, 1 scale <56,24,56> }
      plane { vrotate(-x, y*30), -1.2 - State*19 }
      plane { vrotate(-x, -y*30), -1.2 - State*19 }
      translate y*14 rotate y*Angle Horn(Ivory)
    }
  #end
#end

#macro Gland()
  Lump(0, <30,18,36>, Jelly, 9)
  Maw(y*9, 27, 14, 8)
  Eye(y*15, 15, Bile)
  Barrel(<0,6,-28>, -26, 5)
#end

// ---- The Meridian

#macro CageHalf()
  Greebles(<0,-14,130>, <118,-14,104>, <96,-14,-70>, <0,-14,-112>, 190)
  Artery(<20,10,70>, <56,34,150>, <128,0,146>, 13, Meat)
  Artery(<40,0,50>, <130,16,96>, <196,-4,60>, 9, <.05,.07,.3>)
  Artery(<24,0,-60>, <70,6,-140>, <34,0,-160>, 7, Meat*.8)
  Engine(<58,-4,116>, 30, 12, Hot)
  Panels(<70,4,118>, <124,0,104>, <118,2,50>, <84,8,60>, 2, 2, Red)
  Panels(<76,4,-30>, <108,0,-14>, <98,0,-72>, <56,4,-96>, 1, 3, Gun*1.6)
  Tusk(<52,6,-84>, <84,14,-130>, <58,6,-176>, 9)
#end

#macro HeartMuscle(Swell)
  blob {
    threshold .5
    sphere { <-27,0,22>, 84, 1 }
    sphere { <29,0,28>, 78, 1 }
    sphere { <2,0,-30>, 78, 1 }
    sphere { <8,0,-68>, 40, 1 }
    Flesh(Meat*1.35, 19)
    scale <Swell,.55,Swell> translate y*4
  }
  union { Limb(<-8,36,58>, <-62,40,24>, <-34,24,-58>, 4, 1.2, 10, 1) Flesh(<.06,.1,.42>, 6) }
  union { Limb(<10,36,58>, <64,40,20>, <36,24,-52>, 4, 1.2, 10, 1) Flesh(<.06,.1,.42>, 6) }
#end

// States: 0 behind its breastbone, 1 bare, 2 in mid-beat.
#macro Meridian(State)
  Mirror(union { CageHalf() })
  Hull(array[4] { <8,26,168>, <20,34,140>, <22,38,108>, <14,38,78> }, Bone, Gun*1.5)
  Vent(<0,38,122>, 3.4, 10.5, Hot)
  HeartMuscle((State = 2 ? 1.1 : 1))
  CoreHousing(<0,46,0>, 22, Hot)
  Eye(<0,46,0>, 22, (State = 2 ? Hot + .35 : Hot))
  #if (State = 0)
    #for (I, 0, 4)
      Shell(<0,64 - abs(I - 2)*3,56 - I*29>, <30 - abs(I - 1.4)*5,10,19>, x*8, Ivory)
      sphere { <0,73 - abs(I - 2)*3,56 - I*29>, 3 Glow(Hot) }
    #end
  #end
#end

// Modelled on the right; Hand is -1 for the left.
#macro Ribs(Hand)
  union {
    Artery(<46,0,92>, <84,4,0>, <40,0,-84>, 12, Meat*.9)
    #for (I, 0, 4)
      #local Z = 76 - I*36;
      #local Out = 66 - abs(I - 1.6)*9;
      union { Limb(<Out,10,Z>, <0,52,Z + 10>, <-66 + I*4,44,Z - 22>, 10, 3.4, 12, 1.04) Horn(Ivory) }
      Tusk(<Out,8,Z>, <Out + 34,12,Z + 2>, <Out + 52,4,Z - 30>, 8)
      Shell(<Out,15,Z>, <15,11,14>, 0, Chitin*2)
      sphere { <Out,24,Z>, 3.6 Glow(Bile) }
    #end
    scale <Hand,1,1>
  }
#end

#macro Sentinel()
  #for (Angle, 0, 315, 45)
    union { Tusk(<22,0,0>, <38,4,4>, <45,0,18>, 5) rotate y*Angle }
  #end
  CoreHousing(y*6, 18, Hot)
  Eye(y*8, 18, Bile)
#end

// What is left when the body is gone: an eye in three gimbals. Frame runs from 0 to 3 through a loop.
#macro Mind(Frame)
  #for (I, 0, 11)
    union {
      Quad(<74,0,-9>, <74,0,9>, <(mod(I, 2) ? 104 : 128),-3,1.5>, <(mod(I, 2) ? 104 : 128),-3,-1.5>, 2, (mod(I, 2) ? Red : Bone*1.2))
      Lamp(<84,3.4,0>, 5, 1.1, Hot)
      rotate y*(I*30 + Frame*15)
    }
  #end
  torus { 72, 6 Metal(Brass) }
  torus { 63, 1.6 Glow(Hot) }
  torus { 56, 4 rotate z*52 rotate y*Frame*45 Metal(Steel*1.2) }
  torus { 48, 3.4 rotate x*58 rotate -y*Frame*45 Metal(Brass) }
  Lump(-y*12, <58,12,58>, Meat, 10)
  Eye(y*4, 36, Hot + .12)
#end
