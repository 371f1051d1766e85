import { Refusal } from '@core/refusal'

export type Problem =
  /** There is no such document, backup or page. */
  | 'missing'
  /** The changes build on something other than what is stored. */
  | 'conflict'
  /** What was sent does not fit the schemas. */
  | 'invalid'
  /** The file is sound as far as we know, but not ours to open or change. */
  | 'unavailable'
  /** The file is not what we wrote. */
  | 'damaged'
  /** The operating system refused. */
  | 'disk'

export class StorageError extends Refusal {
  constructor(
    readonly problem: Problem,
    message: string,
  ) {
    super(message)
  }
}

export function isProblem(error: unknown, problem: Problem): error is StorageError {
  return error instanceof StorageError && error.problem === problem
}

/** For `catch`, where a version that storage refuses counts as not being there. */
export function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof StorageError)) throw error
}

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined
}

export function errorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

export function folderIsAway(folder: string): StorageError {
  return new StorageError(
    'disk',
    `The data folder ${folder} is not there. If it was moved, or is on a drive that was ` +
      'taken out, put it back.',
  )
}

/** Turns a failed system call into words for the GM, and lets any other error through. */
export function explained(error: unknown, folder: string): unknown {
  if (!(error instanceof Error && 'syscall' in error)) return error
  switch (errorCode(error)) {
    case 'ENOSPC':
    case 'EDQUOT':
    case 'EFBIG':
      return new StorageError('disk', `The disk that holds ${folder} is full. Free some space.`)
    case 'ENOENT':
      return folderIsAway(folder)
    case 'EROFS':
    case 'EACCES':
    case 'EPERM':
      return new StorageError(
        'disk',
        `The data folder ${folder} is read-only, or Rangefinder is not allowed to use it.`,
      )
    default:
      return new StorageError('disk', `The data folder ${folder} cannot be used: ${error.message}`)
  }
}
