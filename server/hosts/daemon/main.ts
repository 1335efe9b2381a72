import { Supervisor } from './supervisor';

// The worker takes longer to start than this process, so it is forked before anything else is loaded.
const supervisor = new Supervisor();
void import('./server').then(({ serve }) => serve(supervisor));
