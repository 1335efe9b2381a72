import Image from 'next/image';
import Link from 'next/link';
import { Button } from '../Button';
import { Card } from '../Card';
import { links, plans, words } from '../data';

export default async function Page() {
  return (
    <main>
      <Image src="/dish.svg" alt="Logo" width={40} height={40} />
      <nav>
        {links.map((link) => (
          <Link key={link.href} href={link.href}>
            {link.label}
          </Link>
        ))}
      </nav>
      <section className="hero">
        <h1>{words.title}</h1>
        <p>
          {words.lead} <strong>{words.boats}</strong>
        </p>
        <p>{words.note}</p>
        <p>{words.terms}</p>
        <Button>{words.book}</Button>
        <Button>{words.tour}</Button>
      </section>
      <div className="plans">
        {plans.map((plan) => (
          <Card key={plan.name} plan={plan}>
            <p>{plan.price}</p>
          </Card>
        ))}
      </div>
      <input placeholder={words.email} />
    </main>
  );
}
