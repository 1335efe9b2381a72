<script>
  import { words } from './data';

  const { plan, children } = $props();
</script>

<article>
  <img src={plan.picture} alt="{plan.name} dish" />
  <h3>{plan.name}</h3>
  {#if plan.popular}<div>{words.popular}</div>{/if}
  {@render children()}
</article>
