// Small and medium aircraft. What turns is nose up; the bomber and the courier are nose down.

#macro Drone()
  Mirror(union {
    Quad(<5,0,-18>, <30,-2,-8>, <30,-2,6>, <5,0,4>, 1, Gun*1.3)
    Quad(<10,4,-21>, <25,2,-14>, <25,2,-1>, <10,4,-4>, 1.3, Red*1.2)
    Quad(<25,4,-24>, <34,1,-8>, <28,1,32>, <23,4,4>, 1.8, Bone*1.2)
    Barrel(<14,0,-2>, 20, 1.3)
    Engine(<5.5,2,-17>, -11, 4.2, Hot)
  })
  Hull(array[4] { <2,5,27>, <8,9,10>, <10,10,-6>, <6,8,-20> }, Red*1.2, Red*1.2)
  Core(<0,11,-2>, 4.4, Hot)
#end
