// package.json pins 1.5.1, which has no types: the addon of 1.6.0 crashes Node 20.
declare module 'fs-native-extensions' {
  const extensions: {
    /** Takes an exclusive lock on a file that is open for writing. False if another holds it. */
    tryLock(descriptor: number): boolean
  }
  export default extensions
}
