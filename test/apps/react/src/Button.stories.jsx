import { Button } from './Button';

export default { title: 'Button', component: Button };

export const Primary = { args: { children: 'Book a table' } };
