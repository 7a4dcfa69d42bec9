using Narc;

if (args is not [("hub" or "house") and var game, var tables])
{
    Console.Error.WriteLine("usage: dotnet run -- hub|house TABLES");
    return 2;
}

World world = World.Create(Tables.Load(File.ReadAllBytes(tables)), seed: 0);
if (game == "hub")
{
    new Hub(world).Play();
}
else
{
    new House(world).Play();
}
return 0;
