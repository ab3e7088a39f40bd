<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-golem-breaker-preset">
    <comment>Golem Breaker preset</comment>
    <sub-class-of type="application/json"/>
    <generic-icon name="text-x-generic"/>
    <icon name="golem-breaker"/>
    <glob pattern="*.golem.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-golem-breaker-replay">
    <comment>Golem Breaker replay</comment>
    <sub-class-of type="text/plain"/>
    <icon name="golem-breaker"/>
    <glob pattern="*.golem-replay"/>
  </mime-type>
</mime-info>
