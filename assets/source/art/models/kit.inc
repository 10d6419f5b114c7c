// Materials and parts shared by the models. Colours are linear, not sRGB.
// Random is reseeded before every frame, so details hold still between frames.

// ---- Materials

#declare White = <.78,.82,.86>;
#declare Blue  = <.02,.16,.72>;
#declare Gun   = <.105,.12,.155>;
#declare Red   = <.48,.018,.022>;
#declare Bone  = <.58,.55,.48>;
#declare Dark  = <.012,.014,.02>;
#declare Steel = <.5,.53,.6>;
#declare Brass = <.75,.45,.13>;
#declare Cyan  = <.15,.85,1.3>;
#declare Hot   = <1.5,.33,.03>;
#declare Pink  = <1.4,.05,.45>;
#declare Green = <.08,1.3,.3>;

// Streaked along the flight axis, because flat colour reads as plastic.
#macro Streaks(Tint)
  granite scale <45,45,150>
  color_map { [0 rgb Tint*1.06] [.45 rgb Tint*.92] [.9 rgb Tint*.55] }
#end

// A model sets Burnt to blot the paint that follows with soot, and BurnShift to move the blots.
#declare Burnt = false;
#declare BurnShift = <0,0,0>;

#macro Paint(Tint)
  texture {
    pigment {
      #if (Burnt)
        bozo turbulence .6 scale <26,200,44> translate BurnShift
        pigment_map { [.4 Streaks(Tint*.9)] [.68 Streaks(Tint*.08 + .012)] }
      #else
        Streaks(Tint)
      #end
    }
    finish { ambient 0 diffuse .78 brilliance 1.35 specular .5 roughness .022 reflection .025 }
  }
#end

#macro Metal(Tint)
  texture {
    pigment { rgb Tint }
    finish {
      ambient 0 diffuse .45 brilliance 2 specular 1 roughness .03 metallic
      reflection { .4 metallic }
    }
  }
#end

#macro Glass(Tint)
  texture {
    pigment { rgb Tint }
    finish { ambient 0 diffuse .6 brilliance 2.5 specular 1.6 roughness .015 reflection .25 }
  }
#end

#macro Glow(Tint)
  texture { pigment { rgb Tint } finish { ambient 0 diffuse 0 emission 1 } }
#end

#declare Hazard = texture {
  pigment { gradient x scale 7 rotate y*45 color_map { [.5 rgb <.8,.5,.03>] [.5 rgb .015] } }
  finish { ambient 0 diffuse .75 }
}

// ---- Shapes

#macro Between(Low, High) (Low + (High - Low)*rand(Random)) #end

// The point at S along P0-P1 and T along P0-P3 of a quad.
#macro OnQuad(P0, P1, P2, P3, S, T)
  ((P0*(1-S) + P1*S)*(1-T) + (P3*(1-S) + P2*S)*T)
#end

#macro Mirror(Shape)
  object { Shape }
  object { Shape scale <-1,1,1> }
#end

// A convex armour plate through Corners, each at its own height, with chamfered edges.
#macro Plate(Corners, Bevel, Tint)
  #local Count = dimension_size(Corners, 1);
  #local Rise = y*Bevel*.75;
  #local Middle = Rise;
  #local Inner = array[Count];
  #for (I, 0, Count-1)
    #local Next = vnormalize(Corners[mod(I+1, Count)] - Corners[I]);
    #local Last = vnormalize(Corners[mod(I+Count-1, Count)] - Corners[I]);
    #local Inner[I] = Corners[I] + (Next+Last)*Bevel/max(.4, vlength(vcross(Next, Last))) + Rise;
    #local Middle = Middle + Corners[I]/Count;
  #end
  mesh {
    #for (I, 0, Count-1)
      #local J = mod(I+1, Count);
      triangle { Middle, Inner[I], Inner[J] }
      triangle { Corners[I], Corners[J], Inner[J] }
      triangle { Corners[I], Inner[J], Inner[I] }
      triangle { Corners[I], Corners[J], Corners[J] - y*5 }
      triangle { Corners[I], Corners[J] - y*5, Corners[I] - y*5 }
    #end
    Paint(Tint)
  }
#end

#macro Quad(P0, P1, P2, P3, Bevel, Tint)
  Plate(array[4] { P0, P1, P2, P3 }, Bevel, Tint)
#end

// An octagonal block: the centre of its top, its half sizes and the cut off each corner.
#macro Block(At, X, Z, Cut, Bevel, Tint)
  Plate(array[8] {
    At + <Cut-X,0,Z>, At + <X-Cut,0,Z>, At + <X,0,Z-Cut>, At + <X,0,Cut-Z>,
    At + <X-Cut,0,-Z>, At + <Cut-X,0,-Z>, At + <-X,0,Cut-Z>, At + <-X,0,Z-Cut>
  }, Bevel, Tint)
#end

// The part of a quad from S0, T0 to S1, T1, as a plate.
#macro Patch(P0, P1, P2, P3, S0, T0, S1, T1, Bevel, Tint)
  Quad(OnQuad(P0, P1, P2, P3, S0, T0), OnQuad(P0, P1, P2, P3, S1, T0),
       OnQuad(P0, P1, P2, P3, S1, T1), OnQuad(P0, P1, P2, P3, S0, T1), Bevel, Tint)
#end

// A quad cut into uneven plates with real gaps, each with a hatch or two rivets.
#macro Panels(P0, P1, P2, P3, Across, Along, Tint)
  #local GapS = .4/vlength(P1 - P0);
  #local GapT = .4/vlength(P3 - P0);
  #for (I, 0, Across-1)
    #local S0 = I/Across + GapS;
    #local S1 = (I+1)/Across - GapS;
    #local T0 = 0;
    #for (J, 1, Along)
      #local T1 = (J = Along ? 1 : (J + Between(-.3, .3))/Along);
      Patch(P0, P1, P2, P3, S0, T0+GapT, S1, T1-GapT, 1.1, Tint*Between(.8, 1.15))
      #if (rand(Random) < .45)
        #local Start = T0 + (T1-T0)*Between(.2, .5);
        #local Inset = (S1-S0)/4;
        Patch(P0+y, P1+y, P2+y, P3+y, S0+Inset, Start, S1-Inset, Start + (T1-T0)/4,
              .7, Tint*Between(.4, .9))
      #else
        sphere { OnQuad(P0, P1, P2, P3, S0 + 7*GapS, T0 + 9*GapT) + y*.7, .9 Metal(Steel) }
        sphere { OnQuad(P0, P1, P2, P3, S1 - 7*GapS, T0 + 9*GapT) + y*.7, .9 Metal(Steel) }
      #end
      #local T0 = T1;
    #end
  #end
#end

// A faceted hull through Stations <half width, height, z>, listed down the screen.
#macro Hull(Stations, Top, Side)
  #for (I, 0, dimension_size(Stations, 1) - 2)
    #local A = Stations[I] - z*.25;
    #local B = Stations[I+1] + z*.25;
    Quad(A*<-.36,1,1>, A*<.36,1,1>, B*<.36,1,1>, B*<-.36,1,1>, .35, Top)
    #for (Hand, -1, 1, 2)
      #local RidgeA = A*<.36*Hand,1,1>;
      #local RidgeB = B*<.36*Hand,1,1>;
      #local ChineA = A*<.76*Hand,1,1> - y*A.x*.2;
      #local ChineB = B*<.76*Hand,1,1> - y*B.x*.2;
      #if (min(A.x, B.x) > 16)
        Panels(RidgeA, ChineA, ChineB, RidgeB, 1, 1, Side)
      #else
        Quad(RidgeA, ChineA, ChineB, RidgeB, .3, Side)
      #end
      Quad(ChineA, A*<Hand,1,1> - y*A.x*.55, B*<Hand,1,1> - y*B.x*.55, ChineB,
           .3, (A.x > 16 ? Gun : Side*.8))
    #end
  #end
#end

// ---- Fittings

#macro Pod(At, Size, Tint)
  superellipsoid { <.75,.45> scale Size translate At Paint(Tint) }
#end

#macro Lamp(At, X, Z, Tint)
  box { <-X,-2,-Z>, <X,0,Z> translate At Glow(Tint) }
#end

#macro Canopy(At, X, Z, Tint)
  sphere { 0, 1 scale <X+1.1, X*.95, Z+1.7> translate At Paint(Dark) }
  sphere { 0, 1 scale <X, X*1.4, Z> translate At + y*.6 Glass(Tint) }
#end

#macro Pipe(From, To, Radius, Tint)
  union {
    cylinder { From, To, Radius }
    sphere { From, Radius }
    sphere { To, Radius }
    #for (T, .1, .9, .2)
      #local Collar = From + (To - From)*T;
      cylinder { Collar, Collar + vnormalize(To - From)*1.6, Radius*1.3 }
    #end
    Metal(Tint)
  }
#end

// Barrels, engines and warheads point along z; a negative Length points down the screen.
#macro Barrel(At, Length, Radius)
  union {
    cylinder { 0, z*Length, Radius Paint(Steel*1.2) }
    cylinder { 0, z*Length*.35, Radius*1.55 Paint(Gun) }
    cylinder { z*Length*.84, z*Length*1.01, Radius*1.4 Metal(Steel*.9) }
    #for (T, .42, .6, .07)
      cylinder { z*Length*T, z*Length*(T+.03), Radius*1.35 Metal(Steel*.4) }
    #end
    translate At
  }
#end

#macro Engine(At, Length, Radius, Tint)
  union {
    cone { 0, Radius, z*Length, Radius*.78 Metal(Steel*.15) }
    #for (Angle, 0, 330, 30)
      cylinder {
        <Radius,0,Length*.3>, <Radius*.78,0,Length>, Radius*.12
        rotate z*Angle Metal(Steel*.6)
      }
    #end
    cylinder { z*Length*.12, z*Length*.26, Radius*1.08 Metal(Brass) }
    sphere { 0, 1 scale <.7,.7,.25>*Radius translate z*Length Glow(Tint) }
    translate At
  }
#end

#macro Warhead(At, Length, Radius, Tint)
  union {
    cylinder { 0, z*Length*.7, Radius Paint(White*.85) }
    cylinder { z*Length*.52, z*Length*.6, Radius*1.05 Paint(Gun) }
    sphere { 0, 1 scale <Radius,Radius,Length*.3> translate z*Length*.7 Paint(Tint) }
    translate At
  }
#end

#macro Vent(At, X, Z, Tint)
  union {
    box { <-X,-3,-Z>, <X,.2,Z> Glow(Tint) }
    #for (Slat, -Z, Z, 3)
      box { <-X,0,Slat-.8>, <X,1.2,Slat+.8> Paint(Gun*.8) }
    #end
    box { <-X-1,-3,-Z-1>, <-X,1.6,Z+1> Metal(Steel) }
    box { <X,-3,-Z-1>, <X+1,1.6,Z+1> Metal(Steel) }
    translate At
  }
#end

// The empty seat of a turret that the game draws.
#macro TurretRing(At, Radius)
  union {
    cylinder { -y*10, 0, Radius+1.5 Paint(Gun*.4) }
    torus { Radius, 1.5 Metal(Steel) }
    torus { Radius*.4, 1 Metal(Steel*.4) }
    #for (Angle, 0, 340, 20)
      box { <Radius*.7,0,-.7>, <Radius*.9,1,.7> rotate y*Angle Metal(Brass*.6) }
    #end
    translate At
  }
#end

#macro Plasma(At, Radius, Tint)
  sphere {
    0, 1
    finish { ambient 0 diffuse 0 emission 1 specular .5 roughness .004 }
    pigment {
      cylindrical warp { turbulence .22 lambda 3 }
      color_map {
        [0 rgb Tint*.02] [.25 rgb Tint*.3] [.55 rgb Tint] [.72 rgb Tint+.35] [.88 rgb 1.5]
      }
    }
    scale <1,.6,1>*Radius translate At
  }
#end

#macro CoreHousing(At, Radius, Tint)
  union {
    cylinder { -y*12, 0, Radius*1.65 Paint(Dark) }
    torus { Radius*1.04, Radius*.09 translate y Metal(Brass) }
    torus { Radius*1.27, Radius*.035 Glow(Tint) }
    torus { Radius*1.58, Radius*.14 Metal(Steel) }
    #for (Angle, 22.5, 360, 45)
      object {
        Block(<1.33,.16,0>*Radius, Radius*.36, Radius*.15, Radius*.07, Radius*.05, Gun*1.5)
        rotate y*Angle
      }
    #end
    translate At
  }
#end

#macro Core(At, Radius, Tint)
  CoreHousing(At, Radius, Tint)
  Plasma(At, Radius, Tint)
#end

// Count random machine parts on a dark quad; they show between and under the armour.
#macro Greebles(P0, P1, P2, P3, Count)
  Quad(P0, P1, P2, P3, 1, Dark)
  #for (I, 1, Count)
    #local At = OnQuad(P0, P1, P2, P3, Between(.07, .93), Between(.07, .93)) + y*Between(1, 4);
    #local Kind = rand(Random);
    #if (Kind < .55)
      Block(At, Between(2, 5), Between(2, 7), .8, .7, Gun*Between(.4, 1.7))
    #elseif (Kind < .78)
      Pipe(At - z*6, At + z*6, Between(.8, 1.8), (Kind < .62 ? Brass : Steel))
    #elseif (Kind < .95)
      torus { 2.4, 1 translate At Metal(Steel) }
    #else
      Lamp(At + y*2, .8, 2, Hot)
    #end
  #end
#end

// Count snapped spars, cables and embers along a line, reaching out along Reach.
#macro Torn(From, To, Reach, Count)
  #for (I, 1, Count)
    #local Root = From + (To - From)*(I - rand(Random))/Count;
    #local Tip = Root + Reach*Between(.3, 1) + z*Between(-6, 6);
    #local Kind = rand(Random);
    #if (Kind < .45)
      Quad(Root + z*4, Tip + z*.8, Tip - z*.8, Root - z*4, .5, Gun*Between(.4, 1.5))
    #else
      Pipe(Root, Tip, Between(.9, 2), (Kind < .65 ? Brass : Steel*.6))
      sphere { Tip, Between(1.2, 2.3) Glow(Hot*Between(.4, 1)) }
    #end
  #end
#end

// A hole blown in armour: molten at the bottom, crossed by ribs, ringed by bent plate.
#macro Wound(At, Radius)
  union {
    cylinder {
      -y*8, 0, Radius
      pigment {
        cylindrical scale Radius*1.1 warp { turbulence Radius*.25 lambda 1.4 octaves 2 }
        color_map { [.1 rgb <.03,.002,0>] [.4 rgb <.7,.04,0>] [.7 rgb Hot] [1 rgb <1.6,1.1,.4>] }
      }
      finish { ambient 0 diffuse 0 emission 1 }
    }
    #for (Rib, -.55, .6, .5)
      cylinder {
        <-Radius, 1, Radius*Rib>, <Radius*Between(-.2, .9), 1.5, Radius*Rib + Between(-3, 3)>, 1
        Paint(Dark*2)
      }
    #end
    #for (Angle, 0, 330, 30)
      #local Tip = <Between(-2, 2), Between(3, 7), Radius*Between(.5, .95)>;
      object {
        Plate(array[3] { <-.42,0,Between(1, 1.4)>*Radius, <.42,0,Between(1, 1.4)>*Radius, Tip },
              .4, Gun*Between(.2, 1.2))
        rotate y*(Angle + Between(-9, 9))
      }
    #end
    scale <1,1,1.2> rotate y*Between(-40, 40) translate At
  }
#end
