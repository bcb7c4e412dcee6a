<!-- @component What to try when a page has loaded and its party will not connect. -->
<p>The game is not answering, and we are still trying.</p>
<ul>
  <li>Check that this phone is on the host’s Wi-Fi, and that her laptop is awake.</li>
  <li>On an iPhone, turn off any VPN or iCloud Private Relay, or open this link in Chrome.</li>
  <li>If it still fails, ask your host to press <b>Invite friends far away</b>, and use that link.</li>
</ul>

<style>
  ul {
    text-align: left;
  }
</style>
