// Camera and light for every model. One unit is one image pixel: x right, z up the screen,
// y height. studio.py declares Width, Height and Lit (0 for the pass that shows only lamps).

global_settings {
  assumed_gamma 1
  max_trace_level 4
  #if (Lit)
    radiosity {
      count 50 error_bound .7 recursion_limit 1 nearest_count 6
      pretrace_start 16/max(Width, Height) pretrace_end 4/max(Width, Height)
      minimum_reuse .004
    }
  #end
}

camera { orthographic location y*600 direction -y right x*Width up z*Height }

#if (Lit)
  // The sun, from the top left
  light_source {
    <-2200,2240,2200> rgb <1,.93,.82>*1.9 parallel point_at 0
    area_light x*260, z*260, 3, 3 adaptive 0 circular orient
  }
  // Rim light, from the bottom right
  light_source { <2800,80,-2000> rgb <.2,.5,1>*.6 parallel point_at 0 shadowless }
  // Sky fill, brightest around the sun
  sphere {
    0, 9000 hollow no_image no_shadow
    finish { emission 1 diffuse 0 }
    pigment {
      gradient vnormalize(<-.5,.7,.5>) scale 18002 translate <.5,-.7,-.5>*9046
      color_map { [.3 rgb .01] [.7 rgb <.03,.05,.10>] [.9 rgb <.14,.19,.30>] [1 rgb .9] }
    }
  }
#end
