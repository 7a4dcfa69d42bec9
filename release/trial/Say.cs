using Narc;

World world = World.Create(Tables.Load(File.ReadAllBytes("bye.narc")), 0);
Console.OutputEncoding = System.Text.Encoding.UTF8;
Console.WriteLine(world.Say(world.Player, world.Concept("bye"))?.Text);
