<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-subsume-project">
    <comment>Subsume project</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="subsume"/>
    <glob pattern="*.subsume"/>
  </mime-type>
  <mime-type type="text/x-subsume-lesson">
    <comment>Subsume lesson</comment>
    <sub-class-of type="text/plain"/>
    <icon name="subsume"/>
    <glob pattern="*.lesson"/>
  </mime-type>
</mime-info>
