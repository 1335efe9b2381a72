import { words } from './data';

export function Card({ plan, children }) {
  return (
    <article>
      <img src={plan.picture} alt={`${plan.name} dish`} />
      <h3>{plan.name}</h3>
      {plan.popular && <div>{words.popular}</div>}
      {children}
    </article>
  );
}
