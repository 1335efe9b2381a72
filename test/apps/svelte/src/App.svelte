<script>
  import Button from './Button.svelte';
  import Card from './Card.svelte';
  import { links, plans, words } from './data';
</script>

<main>
  <img src="/dish.svg" alt="Logo" />
  <nav>
    {#each links as link}
      <a href={link.href}>{link.label}</a>
    {/each}
  </nav>
  <section class="hero">
    <h1>{words.title}</h1>
    <p>
      {words.lead} <strong>{words.boats}</strong>
    </p>
    <p>{words.note}</p>
    <p>{words.terms}</p>
    <Button>{words.book}</Button>
    <Button>{words.tour}</Button>
  </section>
  <div class="plans">
    {#each plans as plan}
      <Card {plan}>
        <p>{plan.price}</p>
      </Card>
    {/each}
  </div>
  <input placeholder={words.email} />
</main>
