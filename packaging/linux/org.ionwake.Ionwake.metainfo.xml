<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ionwake.Ionwake</id>
  <name>Ionwake</name>
  <summary>A vertical space shooter</summary>
  <developer_name>The Ionwake developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Ionwake is a vertically scrolling shooter in the manner of the arcades. Collect weapons, weave through the
      bullets and bring down the boss of each stage. Fly alone or with a friend.
    </p>
    <p>
      Practise any fight with rewind and slow motion, watch every game again and take over where you like, or make
      stages of your own in a text editor.
    </p>
  </description>
  <launchable type="desktop-id">org.ionwake.Ionwake.desktop</launchable>
  <provides>
    <binary>ionwake</binary>
    <binary>ionwake-tool</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
</component>
