<?php
/** A player is an id that belongs to an account or to a guest’s browsers, and that owns one name. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

const DAYS_UNTIL_IDLE = 30;

function find_player( string $id ): ?object {
	return select_row( 'SELECT * FROM {players} WHERE id = %s', $id );
}

function player_of_account( int $user_id ): ?object {
	return select_row( 'SELECT * FROM {players} WHERE user_id = %d', $user_id );
}

function player_of_key( string $key_hash ): ?object {
	return select_row( 'SELECT p.* FROM {browsers} b JOIN {players} p ON p.id = b.player_id WHERE b.key_hash = %s', $key_hash );
}

function owner_of_name( string $name ): ?object {
	return select_row( 'SELECT * FROM {players} WHERE name_key = %s', name_key( $name ) );
}

/** A guest's name goes to an account that asks for it, and to anyone once the guest is idle. */
function gives_way( object $owner, bool $is_to_account, string $today ): bool {
	return ! $owner->user_id && ( $is_to_account || $owner->last_day < add_days( $today, -DAYS_UNTIL_IDLE ) );
}

/** The name with the lowest number from 2 after it that nobody owns. */
function numbered_name( string $name ): string {
	for ( $number = 2; ; $number++ ) {
		$numbered = cut_name( $name, LONGEST_NAME - strlen( " $number" ) ) . " $number";
		if ( ! owner_of_name( $numbered ) ) {
			return $numbered;
		}
	}
}

/** False if another player has the name. The unique index decides, so two requests cannot both get it. */
function rename_player( string $id, string $name ): bool {
	$is_anothers = fn(): bool => ( owner_of_name( $name )->id ?? $id ) !== $id;
	if ( $is_anothers() ) {
		return false;
	}
	try {
		// WordPress on SQLite has no UPDATE IGNORE.
		run_sql( 'UPDATE {players} SET name = %s, name_key = %s WHERE id = %s', $name, name_key( $name ), $id );
		return true;
	} catch ( Database_Failure $failure ) {
		if ( $is_anothers() ) {
			return false;
		}
		throw $failure;
	}
}

/** Frees a guest's name. They keep their scores, as "Sam 2". */
function move_aside( object $guest ): void {
	$name = numbered_name( $guest->name );
	run_sql( 'UPDATE {players} SET name = %s, name_key = %s WHERE id = %s AND name_key = %s', $name, name_key( $name ), $guest->id, $guest->name_key );
}

/** The organiser's choice, which the player cannot then change. False if another player has the name. */
function fix_name( string $id, string $name ): bool {
	$is_renamed = rename_player( $id, $name );
	if ( $is_renamed ) {
		run_sql( 'UPDATE {players} SET is_name_fixed = 1 WHERE id = %s', $id );
	}
	return $is_renamed;
}

function set_banned( string $id, bool $is_banned ): void {
	run_sql( 'UPDATE {players} SET is_banned = %d WHERE id = %s', $is_banned, $id );
}

/** Deletes a player with their name and scores. The row goes last, so a failure halfway can be tried again. */
function erase_player( string $id ): void {
	withdraw_links( $id );
	run_sql( 'DELETE FROM {player_scores} WHERE player_id = %s', $id );
	run_sql( 'DELETE FROM {players} WHERE id = %s', $id );
}
