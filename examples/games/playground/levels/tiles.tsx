<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="96" columns="16">
 <image source="tiles.png" width="128" height="48"/>
 <tile id="0" type="coin">
  <animation>
   <frame tileid="0" duration="400"/>
   <frame tileid="1" duration="100"/>
   <frame tileid="2" duration="100"/>
   <frame tileid="3" duration="100"/>
  </animation>
 </tile>
 <tile id="4" type="prize">
  <animation>
   <frame tileid="4" duration="500"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
 <tile id="6" type="steel"/>
 <tile id="7" type="crumbling"/>
 <tile id="8" type="cracked"/>
 <tile id="9" type="sign"/>
 <tile id="10" type="trim"/>
 <tile id="11" type="trim"/>
 <tile id="12" type="checkpoint"/>
 <tile id="13" type="flag">
  <animation>
   <frame tileid="13" duration="200"/>
   <frame tileid="14" duration="200"/>
  </animation>
 </tile>
 <tile id="15" type="slime">
  <animation>
   <frame tileid="15" duration="267"/>
   <frame tileid="16" duration="267"/>
  </animation>
 </tile>
 <tile id="17" type="eye"/>
 <tile id="18" type="one-way"/>
 <tile id="19" type="trim"/>
 <tile id="20" type="trim"/>
 <tile id="21" type="trim"/>
 <tile id="33" type="trim"/>
 <tile id="36" type="slope-rise-low"/>
 <tile id="37" type="slope-rise-high"/>
 <tile id="38" type="slope-fall-high"/>
 <tile id="39" type="slope-fall-low"/>
 <tile id="40" type="slope-fall"/>
 <tile id="47" type="slope-rise"/>
 <tile id="48" type="girder"/>
 <tile id="54" type="ceiling-left"/>
 <tile id="55" type="ceiling-right"/>
 <tile id="56" type="one-way"/>
 <tile id="57" type="one-way">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 8,0 8,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="58" type="ladder"/>
 <tile id="61" type="ladder"/>
 <tile id="63">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,0 4,0 8,8 0,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="66">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="8" height="4"/>
  </objectgroup>
 </tile>
 <tile id="67">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0">
    <polygon points="0,8 0,6 2,4 6,4 8,6 8,8"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="70" type="ice"/>
 <tile id="71" type="conveyor-right">
  <animation>
   <frame tileid="71" duration="33"/>
   <frame tileid="72" duration="33"/>
   <frame tileid="73" duration="33"/>
   <frame tileid="74" duration="33"/>
   <frame tileid="75" duration="33"/>
   <frame tileid="76" duration="33"/>
   <frame tileid="77" duration="33"/>
   <frame tileid="78" duration="33"/>
  </animation>
 </tile>
 <tile id="79" type="spikes"/>
 <tile id="80" type="spring"/>
 <tile id="81" type="water">
  <animation>
   <frame tileid="81" duration="200"/>
   <frame tileid="82" duration="200"/>
   <frame tileid="83" duration="200"/>
   <frame tileid="84" duration="200"/>
  </animation>
 </tile>
 <tile id="85" type="water"/>
</tileset>
