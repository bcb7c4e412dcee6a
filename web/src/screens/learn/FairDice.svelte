<script lang="ts">
  import { HAS_SERVER } from '../../lib/backend';
  import Page from './Page.svelte';
</script>

<Page
  title="Are the dice fair?"
  lead="“Bunco” is an old word for a swindle, so don’t take our word for it. Check!"
>
  <p>
    When a game ends, press <b>Check the dice</b> under the results. Your own phone recalculates every
    roll, and tells you if even one die is different.
  </p>

  <h2>How it works</h2>
  <ol>
    <li>
      <b>A sealed envelope.</b> Before play, {HAS_SERVER
        ? 'the server (the computer that runs the game)'
        : 'the game'} picks a secret number. It gives you a seal: a fingerprint that fits no other number,
      and gives nothing away. Your browser keeps it.
    </li>
    <li>
      {#if HAS_SERVER}<b>Everyone shakes the cup.</b> Until the first roll, each player’s browser adds
        some randomness of its own.{:else}<b>You shake the cup.</b> Before the first roll, your browser
        adds some more randomness.{/if} You don’t have to do a thing.
    </li>
    <li>
      <b>The dice follow.</b> Every roll comes from that mixture, by a fixed recipe in which each face
      is equally likely. People and computers roll from the same cup.
    </li>
    <li>
      <b>The envelope is opened.</b> After the last prize, the secret number is revealed, and anyone can
      follow the recipe.
    </li>
  </ol>

  <h2>What a check proves</h2>
  <ul>
    <li>
      Every roll was settled before the first was made. The dice could not react to the score.
    </li>
    <li>The same goes for the roll-offs and drawings for prizes.</li>
    <li>
      Against the computer, nobody chose the dice. The secret was sealed before your randomness went
      in, and nobody else’s went in after it.
    </li>
  </ul>
  <p>
    The proof is strongest in the browser you played in, since only that one remembers the seal and
    what it added.
  </p>

  <h2>What it does not prove</h2>
  <ul>
    {#if HAS_SERVER}
      <li>
        <b>The server can see ahead.</b> It knows the secret number, so whoever runs it could foresee
        the rolls.
      </li>
      <li>
        <b>At a party, it could shake last.</b> A dishonest server could make up one more player’s randomness,
        and try again and again until it liked the dice. Your browser cannot tell that from a real guest’s.
      </li>
    {/if}
    <li>
      <b>{HAS_SERVER ? 'With no connection, your' : 'Your'} own device keeps the secret.</b> The game
      runs there, so someone who knows how could look it up and foresee the rolls.
    </li>
    <li>
      <b>Some things are not dice.</b> The check does not cover who sits where, a wild number picked at
      random, or when a bell is rung by hand.
    </li>
    <li>
      <b>The check comes from the same place as the game.</b> If you’d rather not trust either, use the
      recipe below.
    </li>
    <li><b>Real dice</b> on a real table are up to you.</li>
  </ul>

  <h2>The recipe, for programmers</h2>
  <p>
    A results page offers the full record. Its <code>dice</code> holds, in hex, the seal as
    <code>commitment</code>, the secret number as <code>seed</code> and the players’ randomness as
    <code>entropy</code>.
  </p>
  <ol>
    <li>The seal is the SHA-256 of the seed’s bytes.</li>
    <li>The key is the SHA-256 of the seed and then each piece of entropy, in order.</li>
    <li>
      For a roll, take the SHA-256 of the key and then the text <code>roll R T N</code>: the round,
      the table, and how many rolls that table had made in the round, all counted from 0.
    </li>
    <li>
      The dice are the first three bytes below 252, each modulo 6, plus 1. If there are too few,
      hash the hash and go on.
    </li>
  </ol>
  <p>The command <code>bunco verify</code> does all this, and checks the scoring and prizes too.</p>
</Page>

<style>
  code {
    font-family: ui-monospace, monospace;
    white-space: nowrap;
  }
</style>
