<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="2" columns="2">
 <image source="tiles.png" width="16" height="8"/>
 <tile id="1" type="coin">
  <properties>
   <property name="game0" type="bool" value="true"/>
  </properties>
 </tile>
</tileset>
