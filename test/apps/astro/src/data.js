export const links = [
  { href: '/menu', label: 'Menu' },
  { href: '/hours', label: 'Hours' },
];

export const plans = [
  { name: 'Lunch', price: '12 euros', picture: '/dish.svg' },
  { name: 'Dinner', price: '30 euros', picture: '/dish.svg', popular: true },
];

export const words = {
  title: 'Eat by the water',
  lead: 'Fish from',
  boats: 'our own boats',
  note: 'Open all year',
  terms: 'No deposit',
  book: 'Book a table',
  tour: 'Take a tour',
  choose: 'Choose',
  popular: 'Popular',
  email: 'Your email',
};
