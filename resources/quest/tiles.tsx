<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="keep" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <properties>
  <property name="normal_map" type="file" value="tiles-normal.png"/>
 </properties>
 <image source="tiles.png" width="256" height="240"/>
 <tile id="8" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="9" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="10" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="11" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="24" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="25" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="26" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="27" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="40" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="41" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="42" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="43" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="56" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="57" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="58" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="59" type="">
  <properties>
   <property name="roughness" type="float" value="0.45"/>
  </properties>
 </tile>
 <tile id="64" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="65" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="66" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="67" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="69" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="70" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="71" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="73" type="">
  <properties>
   <property name="glow" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="74" type="">
  <properties>
   <property name="glow" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="80" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="81" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="82" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="83" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="84" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="85" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="86" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="87" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="89" type="">
  <properties>
   <property name="glow" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="90" type="">
  <properties>
   <property name="glow" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="96" type="pit">
  <properties>
   <property name="glow" type="float" value="0.2"/>
   <property name="roughness" type="float" value="0.3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="96" duration="220"/>
   <frame tileid="98" duration="220"/>
   <frame tileid="100" duration="220"/>
   <frame tileid="102" duration="220"/>
  </animation>
 </tile>
 <tile id="97" type="pit">
  <properties>
   <property name="glow" type="float" value="0.2"/>
   <property name="roughness" type="float" value="0.3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="97" duration="220"/>
   <frame tileid="99" duration="220"/>
   <frame tileid="101" duration="220"/>
   <frame tileid="103" duration="220"/>
  </animation>
 </tile>
 <tile id="104" type="pit">
  <properties>
   <property name="glow" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="104" duration="220"/>
   <frame tileid="106" duration="220"/>
   <frame tileid="108" duration="220"/>
   <frame tileid="110" duration="220"/>
  </animation>
 </tile>
 <tile id="105" type="pit">
  <properties>
   <property name="glow" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="105" duration="220"/>
   <frame tileid="107" duration="220"/>
   <frame tileid="109" duration="220"/>
   <frame tileid="111" duration="220"/>
  </animation>
 </tile>
 <tile id="112" type="pit">
  <properties>
   <property name="glow" type="float" value="0.2"/>
   <property name="roughness" type="float" value="0.3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="112" duration="220"/>
   <frame tileid="114" duration="220"/>
   <frame tileid="116" duration="220"/>
   <frame tileid="118" duration="220"/>
  </animation>
 </tile>
 <tile id="113" type="pit">
  <properties>
   <property name="glow" type="float" value="0.2"/>
   <property name="roughness" type="float" value="0.3"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="113" duration="220"/>
   <frame tileid="115" duration="220"/>
   <frame tileid="117" duration="220"/>
   <frame tileid="119" duration="220"/>
  </animation>
 </tile>
 <tile id="120" type="pit">
  <properties>
   <property name="glow" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="120" duration="220"/>
   <frame tileid="122" duration="220"/>
   <frame tileid="124" duration="220"/>
   <frame tileid="126" duration="220"/>
  </animation>
 </tile>
 <tile id="121" type="pit">
  <properties>
   <property name="glow" type="float" value="0.8"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="121" duration="220"/>
   <frame tileid="123" duration="220"/>
   <frame tileid="125" duration="220"/>
   <frame tileid="127" duration="220"/>
  </animation>
 </tile>
 <tile id="166" type="">
  <properties>
   <property name="glow" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="167" type="">
  <properties>
   <property name="glow" type="float" value="0.8"/>
  </properties>
 </tile>
 <tile id="192" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="193" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="194" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="195" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="196" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="197" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="198" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="199" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="200" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="201" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="202" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="203" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="204" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="205" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="206" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="207" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="208" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="209" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="210" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="211" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="212" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="213" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="214" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="215" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="216" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="217" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="218" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="219" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="220" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="221" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="222" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="223" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="224" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="225" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="226" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="227" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="228" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="229" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="230" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="231" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="232" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="233" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="234" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="235" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="236" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="237" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="238" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="239" type="wall">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
