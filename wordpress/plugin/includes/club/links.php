<?php
/** Tickets, each of which ties one more browser to a guest. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** @return array{ticket: string, expires: int} It replaces any unspent one from the same maker. */
function make_ticket( string $player_id, bool $is_organisers ): array {
	$ticket = random_id();
	$row    = array(
		'hash'          => hash( 'sha256', $ticket ),
		'player_id'     => $player_id,
		'is_organisers' => (int) $is_organisers,
		'expires'       => time() + DAY_IN_SECONDS,
	);
	run_sql( 'DELETE FROM {tickets} WHERE player_id = %s AND is_organisers = %d AND spent_by IS NULL', $player_id, $is_organisers );
	insert_new( 'tickets', $row );
	return compact( 'ticket' ) + array( 'expires' => 1000 * $row['expires'] );
}

/** @param bool $may_replace Whether the key may leave the player that it has. */
function spend_ticket( string $text, string $key_hash, bool $may_replace ): ?\WP_Error {
	$hash    = hash( 'sha256', $text );
	$find    = fn(): ?object => select_row( 'SELECT t.*, p.name FROM {tickets} t JOIN {players} p ON p.id = t.player_id WHERE t.hash = %s', $hash );
	$ticket  = $find();
	$present = player_of_key( $key_hash );
	$is_tied = $ticket && $present && $present->id === $ticket->player_id;
	$spent   = refusal( 'link', 'That link has been used, is out of date, or has been withdrawn.' );
	if ( $is_tied && $key_hash === $ticket->spent_by ) {
		return null;
	}
	if ( ! $ticket || $ticket->spent_by || $ticket->expires <= time() ) {
		return $spent;
	}
	if ( $present && ! $is_tied && ! $may_replace ) {
		return refusal( 'other-player', 'This browser is another player\'s.', array( 'name' => $ticket->name ) );
	}
	run_sql( 'UPDATE {tickets} SET spent_by = %s WHERE hash = %s AND spent_by IS NULL', $key_hash, $hash );
	if ( ( $find()->spent_by ?? null ) !== $key_hash ) {
		return $spent;
	}
	run_sql( 'REPLACE INTO {browsers} (key_hash, player_id) VALUES (%s, %s)', $key_hash, $ticket->player_id );
	return null;
}

/** Ends a guest's tickets, and unties all of their browsers. */
function withdraw_links( string $player_id ): void {
	run_sql( 'DELETE FROM {tickets} WHERE player_id = %s', $player_id );
	run_sql( 'DELETE FROM {browsers} WHERE player_id = %s', $player_id );
}
