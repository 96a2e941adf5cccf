<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="64" columns="16">
 <image source="tiles.png" width="128" height="32"/>
 <tile id="0" type="one-way"/>
 <tile id="1" type="ladder"/>
 <tile id="5" type="slope-fall-high"/>
 <tile id="6" type="slope-fall-low"/>
 <tile id="7" type="slope-rise"/>
 <tile id="15" type="slope-rise-low"/>
 <tile id="16" type="slope-rise-high"/>
 <tile id="17" type="slope-fall"/>
</tileset>
