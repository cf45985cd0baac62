/** One thing that `doctor` looked at. */
export interface Checkup {
  name: string;
  /** `absent` is something optional that is not there. */
  status: 'ok' | 'absent' | 'problem';
  detail: string;
  fix?: string;
}

export const ok = (name: string, detail: string): Checkup => ({ name, status: 'ok', detail });

export const problem = (name: string, detail: string, fix: string): Checkup => ({
  name,
  status: 'problem',
  detail,
  fix,
});

export const absent = (name: string, detail: string, fix?: string): Checkup => ({
  name,
  status: 'absent',
  detail,
  fix,
});
