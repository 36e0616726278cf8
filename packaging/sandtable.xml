<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sandtable">
    <comment>Sandtable game</comment>
    <icon name="sandtable"/>
    <glob pattern="*.sandtable"/>
    <magic><match type="string" offset="0" value="{&quot;sandtable&quot;:&quot;save&quot;"/></magic>
  </mime-type>
</mime-info>
