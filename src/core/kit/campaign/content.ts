export { createSample as sampleOf, writtenCharacter as characterOf } from '../../import/sample'
