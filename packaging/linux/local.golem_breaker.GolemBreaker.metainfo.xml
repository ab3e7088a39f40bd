<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.golem_breaker.GolemBreaker</id>
  <name>Golem Breaker</name>
  <summary>A boss fight inside a boss-tuning studio</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Read the stone golem's telegraph, dodge through its shockwave, and counter while its core is exposed. Climb
      the Ascent past four more guardians, from a furnace to a stormy summit. Or play Threefold, a short side-on
      adventure in which you dissolve into mist to slip through crowds.
    </p>
    <p>Then open the studio, where you can:</p>
    <ul>
      <li>Retime any attack in an inspector or on a timeline, while the fight runs</li>
      <li>Learn from simulated players whether a boss is fair and can be learned</li>
      <li>Compare two versions side by side, and send your team a report</li>
      <li>Export the timings as JSON, CSV, Godot, C# or C++</li>
    </ul>
  </description>
  <launchable type="desktop-id">local.golem_breaker.GolemBreaker.desktop</launchable>
  <provides>
    <binary>golem-breaker</binary>
    <binary>golem-cli</binary>
    <mediatype>application/x-golem-breaker-preset</mediatype>
    <mediatype>application/x-golem-breaker-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
