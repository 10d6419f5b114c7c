<?xml version="1.0"?>
<!DOCTYPE bulletml SYSTEM "bulletml.dtd">
<!-- Every element and type of BulletML, as a seed for the fuzzer and for trying the commands. -->
<bulletml type="vertical">
<action label="top1">
  <repeat><times>3 + $rank * 4</times>
    <action>
      <fireRef label="petal"><param>$rand * 40</param></fireRef>
      <wait>12</wait>
    </action>
  </repeat>
  <vanish/>
</action>
<action label="top2">
  <changeDirection><direction type="sequence">2</direction><term>40</term></changeDirection>
  <fire><direction type="relative">0</direction><speed type="relative">1</speed><bullet/></fire>
</action>
<fire label="petal">
  <direction type="sequence">47 + $1 % 7</direction>
  <bulletRef label="seed"><param>$1 / 20 + $rand</param></bulletRef>
</fire>
<bullet label="seed">
  <speed type="absolute">$1</speed>
  <action>
    <changeSpeed><speed type="sequence">-0.02</speed><term>30</term></changeSpeed>
    <wait>30</wait>
    <changeDirection><direction type="aim">-(5 * $1)</direction><term>10</term></changeDirection>
  </action>
  <actionRef label="fall"><param>0.02</param></actionRef>
</bullet>
<action label="fall">
  <accel><horizontal type="relative">0.5</horizontal><vertical type="sequence">$1</vertical><term>90</term></accel>
  <wait>40</wait>
  <fire><direction type="absolute">180</direction><speed type="sequence">0.5</speed><bullet/></fire>
</action>
</bulletml>
