appId: app.rangefinder.desktop
copyright: The Rangefinder authors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  buildResources: build
  output: dist

# Everything but the folder lock is bundled into out/. electron-builder adds `dependencies` itself.
files:
  - out/**
  - LICENSE
  - '!**/node_modules/fs-native-extensions/prebuilds/{android,ios}-*/**'
  - '!**/node_modules/**/*.{bare,c,h}'
  - '!**/node_modules/**/CMakeLists.txt'

# The system cannot load an addon from inside the archive.
asarUnpack:
  - '**/*.node'
# The lock comes prebuilt for Node-API, which is the same in Node and Electron.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # The window keeps no cookies, and this would make macOS ask for the keychain at each start.
  enableCookieEncryption: false
  # Flipping a fuse breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: rangefinder
    name: Rangefinder export
    description: Rangefinder export
    mimeType: application/x-rangefinder
    role: Viewer
    rank: Owner

win:
  icon: build/icon.ico
  target:
    - { target: nsis, arch: [x64] }
    - { target: portable, arch: [x64] }
nsis:
  artifactName: ${productName}-${version}-setup.${ext}
  oneClick: false
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${productName}-${version}-portable.${ext}
  # Each launch unpacks into a folder of its own. In a shared one, a second launch would delete the
  # files of the first. electron-builder's documentation asks for `false`, but its code wants `true`.
  unpackDirName: true

mac:
  icon: build/icon.icns
  category: public.app-category.role-playing-games
  darkModeSupport: true
  target:
    - { target: dmg, arch: [x64, arm64] }
  # Ad hoc. To sign with a certificate, see docs/install.md.
  identity: '-'
  hardenedRuntime: true
  entitlements: build/entitlements.mac.plist
  entitlementsInherit: build/entitlements.mac.plist

linux:
  icon: build/icons
  category: Game;RolePlaying
  # Not `rangefinder`, which is the command line.
  executableName: rangefinder-desktop
  syncDesktopName: true
  target: [AppImage, deb]
  # A deb must name a maintainer and a home page. These are reserved names that lead nowhere.
  maintainer: The Rangefinder authors <rangefinder@rangefinder.invalid>
appImage:
  # The default is --no-sandbox. The launcher still adds that where the system refuses the
  # sandbox, and then the app opens no window and uses the browser.
  executableArgs: []
extraMetadata:
  homepage: https://rangefinder.invalid
