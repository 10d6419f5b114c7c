name: Build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: scripts/test
      - run: scripts/package linux
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Test on Homebrew's libraries
        run: scripts/test -LE window
      - run: scripts/package macos
      - name: The zip needs nothing but macOS
        run: .ci/play-mac-zip dist/*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/

  windows-msvc:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - name: Build, test and package
        shell: cmd
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat" || exit /b
          set "VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%"
          cmake --preset msvc || exit /b
          cmake --build --preset msvc || exit /b
          ctest --preset msvc -LE window || exit /b
          cpack --config build/msvc/CPackConfig.cmake -B dist
      - name: The zip has Visual C++'s runtime
        shell: bash
        run: 7z l dist/*.zip | grep -i 'vcruntime140\.dll'
      - uses: actions/upload-artifact@v4
        with:
          name: windows-msvc
          path: dist/*.zip

  windows-msys2:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
      - run: scripts/test -LE window
        shell: msys2 {0}
