appId: dev.perch.app
productName: Perch
directories:
  buildResources: resources
files:
  - out/**
  - resources/**/*.png
# The monitor runs as a plain Node program, which cannot read inside an asar archive.
asar: false
npmRebuild: false
linux:
  category: Development
