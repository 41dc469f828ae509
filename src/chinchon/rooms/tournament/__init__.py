"""Many tables, played in stages. Each is an ordinary sheet or table, which alone holds its result."""
