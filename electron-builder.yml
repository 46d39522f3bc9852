appId: dev.perch.app
productName: Perch
artifactName: perch-${version}-${os}-${arch}.${ext}
directories:
  buildResources: resources
icon: resources/icon.png
electronLanguages: [en, en-US]

# Everything but SQLite is bundled.
files:
  - out/guard/*.cjs
  - out/{main,node,preload,renderer}/**
  - resources/**/*.png
  - resources/hook/**
  - electron/cli/launcher/*.cjs
  - '!node_modules/**'
# The monitor can run on a plain Node, which cannot read inside an asar archive.
asar: false

# Version 13 has Node-API binaries for every system, so nothing is compiled.
npmRebuild: false
extraResources:
  - from: node_modules/better-sqlite3-installers
    to: node_modules/better-sqlite3
    filter: [package.json, LICENSE, lib/**]
  - from: resources/bin
    to: bin

# docs/install.md gives the reason for each.
electronFuses:
  runAsNode: true
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

linux:
  target: [AppImage, tar.gz]
  # `perch` is the command line.
  executableName: perch-desktop
  category: Development
  extraResources:
    - from: node_modules/better-sqlite3-installers/prebuilds/linux-${arch}.node
      to: node_modules/better-sqlite3/prebuilds/linux-${arch}.node
appImage:
  # The default is --no-sandbox.
  executableArgs: []
mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  minimumSystemVersion: '13.0'
  category: public.app-category.developer-tools
  extraResources:
    - from: node_modules/better-sqlite3-installers/prebuilds/darwin-${arch}.node
      to: node_modules/better-sqlite3/prebuilds/darwin-${arch}.node
win:
  target: nsis
  extraResources:
    - from: node_modules/better-sqlite3-installers/prebuilds/win32-${arch}.node
      to: node_modules/better-sqlite3/prebuilds/win32-${arch}.node
